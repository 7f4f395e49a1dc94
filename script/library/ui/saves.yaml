# The save and load screens. The player's slots are 1 to `save_slots`, and 0 is the autosave.

library: ui

variables:
  last_slot: {value: 1, lasts: always}           # where the cursor starts

commons:
  # Gives true if the game was saved. It has then closed every menu, and a loaded game goes on from
  # that same moment, so a menu whose row called this closes too.
  save_screen:
    returns: bool
    do:
      - let: cursor = max(last_slot - 1, 0)
      - loop:
          - call: open_menu("Save")
          - choice:
              - option: ${slot_label(slot)}
                for: slot
                in: player_slots()
                detail: ${slot_time(slot)}
                help: ${save_summary(slot)}
                do:
                  - if: has_save(slot) or save_damaged(slot)      # it may be a newer version's
                    then:
                      - let: sure = confirm("Save over this game?", safe = slot == last_slot)
                      - if: not sure
                        then:
                          - continue
                  - let: saved = save_game(slot)
                  - if: saved
                    then:
                      - call: leave_menu()
                      - return: true
            anchor: top
            at: [screen.width / 2, below_heading()]
            width: menu_width(260)
            remember: cursor
            on_cancel:
              - call: close_menu()
              - return: false

  save_game:
    params: {slot: 1}
    returns: bool
    do:
      - let: line = summary()
      - call: close_menu()
      - hide: ui.notice
      - {save: slot, summary: "${line}"}
      - if: save_failed and not just_loaded
        then:
          - sound: refuse
          - say: The game could not be saved.
          - return: false
      - set: last_slot = slot
      - if: not just_loaded
        then:
          - sound: saved
          - say: Saved.
      - return: true

  # Saves to slot 0 without a word.
  autosave:
    do:
      - let: line = summary()
      - {save: 0, summary: "${line}"}
      - if: just_loaded or not save_failed
        then:
          - set: last_slot = 0

  # Returns only if the player loads nothing.
  load_screen:
    do:
      - let: slots = player_slots()
      - if: has_save(0)
        then:
          - call: insert(slots, 0, 0)
      - let: cursor = max(find(slots, last_slot), 0)
      - loop:
          - call: open_menu("Load")
          - choice:
              - option: ${slot_label(slot)}
                for: slot
                in: slots
                enabled: has_save(slot)
                detail: ${slot_time(slot)}
                help: ${save_summary(slot)}
                do:
                  - load: slot
                  - say: That save cannot be loaded.
            anchor: top
            at: [screen.width / 2, below_heading()]
            width: menu_width(260)
            remember: cursor
            on_cancel:
              - break
      - call: close_menu()

  has_slots: {returns: bool, do: [return: save_slots > 0]}
  may_save: {returns: bool, do: [return: can_save]}
  can_load: {returns: bool, do: [return: has_slots() and any_save()]}

  any_save:
    returns: bool
    do:
      - for: slot
        from: 0
        to: save_slots
        do:
          - if: has_save(slot)
            then:
              - return: true
      - return: false

  player_slots:
    returns: {list: int}
    do:
      - let: {slots: {list: int}}
      - for: slot
        from: 1
        to: save_slots
        do:
          - call: push(slots, slot)
      - return: slots

  slot_label:
    params: {slot: 0}
    returns: text
    do:
      - let: place = save_place(slot)
      - if: save_damaged(slot)
        then:
          - set: place = translate("(damaged)")
      - elif: not has_save(slot)
        then:
          - set: place = translate("(empty)")
      - return: translate("Auto  ${place}") if slot == 0 else format("${slot}  ${place}")

  slot_time:
    params: {slot: 0}
    returns: text
    do:
      - return: clock(save_seconds(slot)) if has_save(slot) else ""
