# Saves. WOLF can read and write single variables of a slot, so those are kept beside the slots, as
# a text of notes for each.

library: wolf

constants:
  mark: "\uE002"                     # stands before each note
  first_named_slot: 9000

variables:
  slot_names: {list: text, lasts: always}
  noted_slots: {list: int, lasts: always}
  slot_notes: {list: text, lasts: always}
  fresh_notes: {list: text}

commons:
  # `Save/SaveData03.sav` is slot 3, as it is in WOLF. Any other file gets a slot when it is first named.
  slot_named:
    params: {file: ""}
    returns: int
    do:
      - let: key = file_key(file)
      - if: starts_with(key, "save/savedata") and to_int(up_to(after(key, "savedata"), "."), -1) >= 0
        then:
          - return: number(after(key, "savedata"))
      - if: find(slot_names, key) < 0
        then:
          - call: push(slot_names, key)
      - return: first_named_slot + find(slot_names, key)

  is_slot:
    params: {slot: 0}
    returns: bool
    do:
      - return: slot >= 0 and slot <= 9999

  notes_place:
    params: {slot: 0}
    returns: int
    do:
      - if: find(noted_slots, slot) < 0
        then:
          - call: push(noted_slots, slot)
          - call: push(slot_notes, "")
      - return: find(noted_slots, slot)

  note:
    params: {address: 0, value: ""}
    do:
      - if: value != ""
        then:
          - call: push(fresh_notes, format("${mark}${address}=${value}"))

  keep_notes:
    params: {slot: 0}
    do:
      - let: at = notes_place(slot)
      - let: notes = join(fresh_notes, "")
      - let: {nothing: {list: text}}
      - set: slot_notes[at] = notes
      - set: fresh_notes = nothing

  read_save:
    params: {slot: 0, address: 0}
    returns: text
    do:
      - let: at = find(noted_slots, slot)
      - let: is_saved = is_slot(slot) and has_save(slot)
      - set: save_found = flag(is_saved or at >= 0 and slot >= first_named_slot)
      - if: address == 9000024
        then:
          - return: text(save_found)
      - if: at < 0 or not contains(slot_notes[at], format("${mark}${address}="))
        then:
          - return: '""'
      - return: up_to(after(slot_notes[at], format("${mark}${address}=")) + mark, mark)

  write_save:
    params: {slot: 0, address: 0, value: ""}
    do:
      - let: at = notes_place(slot)
      - let: opening = format("${mark}${address}=")
      - if: contains(slot_notes[at], opening)
        then:
          - let: old = up_to(after(slot_notes[at], opening) + mark, mark)
          - set: slot_notes[at] = replace(slot_notes[at], opening + old, "")
      - set: slot_notes[at] += opening + value

  # In WOLF no event is running after a load.
  save_game:
    params: {slot: 0}
    do:
      - if: is_slot(slot)
        then:
          - save: slot
          - if: just_loaded
            then:
              - end_script

  load_game:
    params: {slot: 0}
    do:
      - if: is_slot(slot) and has_save(slot)
        then:
          - load: slot
