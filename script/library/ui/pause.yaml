# The pause menu. Its rows are in rows.yaml.

library: ui

commons:
  watch_menu_button:
    trigger: parallel
    when: can_pause
    do:
      - wait_until: pressed("menu") and has_control
      - foreground:
          - sound: accept
          - call: on_menu()
        pause: true

  pause_menu:
    do:
      - let: cursor = 0
      - loop:
          - call: open_menu("Paused")
          - set: cursor = pick_below_heading(menus.pause, cursor)
          - if: cursor < 0
            then:
              - break
          - let: row = pick_row.taken
          - if: row.run == left_to_menu
            then:
              - let: saved = save_screen()
              - if: saved
                then:
                  - break
          - call: run_row(row)
          - if: is_left()
            then:
              - break
      - call: close_menu()

  pick_below_heading:
    params: {menu: {type: menus}, cursor: 0, width: 0}
    returns: int
    do:
      - let: offers = offers_of([menu])
      - let: where = place("center", screen.width / 2, screen.height / 2, width, rows_below_heading())
      - return: pick_row(offers, cursor, where)

  # Returns only if the player thinks better of it.
  offer_title:
    do:
      - let: sure = confirm("Go back to the title? What you have not saved will be lost.")
      - if: sure
        then:
          - call: return_to_title()
