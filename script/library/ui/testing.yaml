# For a game's tests: these work the windows by buttons, as a player would.

library: ui

commons:
  # Reads on until a choice opens, moves the cursor to the option with this text, and takes it.
  choose:
    params: {label: {type: text}}
    do:
      - call: point_at(label)
      - press: ok

  point_at:
    params: {label: {type: text}}
    do:
      - while: window.kind != "choice"
        do:
          - call: turn_page()
      - assert: find_option(label) >= 0
      - while: window.cursor != find_option(label)
        do:
          - if: window.columns > 1
            then:
              - press: right
            else:
              - press: down

  # Reads on until the player can move, or is asked something.
  read_on:
    do:
      - while: not has_control and (window.kind == "none" or window.kind == "message")
        do:
          - call: turn_page()

  turn_page:
    do:
      - if: window.kind == "message"
        then:
          - press: ok
        else:
          - wait: 1
