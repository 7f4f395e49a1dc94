# Saves. WOLF can read and write single variables of a slot, so those are kept beside the slots, as
# a text of notes for each.

library: wolf

constants:
  mark: "\uE002"                     # stands before each note
  first_named_slot: 9000

variables:
  slot_names: {list: text, lasts: always}
  notes: {dict: text, keys: int, lasts: always, was: [noted_slots, slot_notes]}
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
      - if: key not in slot_names
        then:
          - call: push(slot_names, key)
      - return: first_named_slot + find(slot_names, key)

  is_slot:
    params: {slot: 0}
    returns: bool
    do:
      - return: slot >= 0 and slot <= 9999

  note:
    params: {address: 0, value: ""}
    do:
      - if: value != ""
        then:
          - call: push(fresh_notes, format("${mark}${address}=${value}"))

  keep_notes:
    params: {slot: 0}
    do:
      - set: notes[slot] = join(fresh_notes, "")
      - set: fresh_notes = []

  read_save:
    params: {slot: 0, address: 0}
    returns: text
    do:
      - let: is_saved = is_slot(slot) and has_save(slot)
      - set: save_found = flag(is_saved or slot in notes and slot >= first_named_slot)
      - return: text(save_found) if address == 9000024 else noted(slot, address)

  noted:
    params: {slot: 0, address: 0}
    returns: text
    do:
      - let: parts = split(get(notes, slot, ""), format("${mark}${address}="))
      - return: up_to(parts[1] + mark, mark) if len(parts) > 1 else ""

  write_save:
    params: {slot: 0, address: 0, value: ""}
    do:
      - let: opening = format("${mark}${address}=")
      - set: notes[slot] = replace(get(notes, slot, ""), opening + noted(slot, address), "") + opening + value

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
