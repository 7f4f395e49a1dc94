# Key input. A set of keys is a text of buttons, such as "ok cancel down up".

library: wolf

constants:
  basic_buttons: [ok, cancel, sub, down, left, right, up, click, right_click]
  basic_codes: [10, 11, 12, 2, 4, 6, 8, 20, 21]

variables:
  frames_held: {list: int, size: 9}  # for each of `basic_buttons`
  banned: {list: text}
  walking_banned: false

commons:
  count_held_keys:
    do:
      - for: i
        from: 0
        to: len(basic_buttons) - 1
        do:
          - set: frames_held[i] = (frames_held[i] + 1) * flag(held(basic_buttons[i]))

  held_frames:
    params: {button: ""}
    returns: int
    do:
      - return: max(frames_held[find(basic_buttons, button)], 1) * flag(held(button))

  # The set that has the key of one code; with no code, all that the game has buttons for.
  keyboard:
    params: {code: same}
    returns: text
    do:
      - let: buttons = ""
      - for: known
        in: key_codes
        do:
          - if: code == same or code == known
            then:
              - set: buttons += format("key_${known} ")
      - return: trim(buttons)

  code_of:
    params: {button: ""}
    returns: int
    do:
      - if: starts_with(button, "key_")
        then:
          - return: number(slice(button, 4))
      - return: basic_codes[find(basic_buttons, button)]

  is_usable:
    params: {button: ""}
    returns: bool
    do:
      - return: button != "" and button != "diagonals" and button not in banned

  # The code of the first of the keys that is down; or 0.
  held_key:
    params: {buttons: ""}
    returns: int
    do:
      - for: button
        in: split(buttons, " ")
        do:
          - if: is_usable(button) and held(button)
            then:
              - let: code = code_of(button)
              - if: code < 10 and contains(buttons, "diagonals")
                then:
                  - let: across = flag(held("right")) - flag(held("left"))
                  - let: along = flag(held("up")) - flag(held("down"))
                  - return: (5 + across + 3 * along) * flag(across != 0 or along != 0)
              - return: code
      - return: 0

  is_repeating:
    params: {button: ""}
    returns: bool
    do:
      - let: i = find(basic_buttons, button)
      - let: repeats = [ok_repeats, cancel_repeats, 0, 1, 1, 1, 1, 0, 0]
      - if: i < 0 or repeats[i] == 0 or not held(button)
        then:
          - return: false
      - let: overdue = frames_held[i] - max(repeat_delay, 1)
      - return: overdue >= 0 and overdue % max(repeat_interval, 1) == 0

  await_key:
    params: {buttons: ""}
    returns: int
    do:
      - loop:
          - wait: 1
          - for: button
            in: split(buttons, " ")
            do:
              - if: is_usable(button) and (pressed(button) or is_repeating(button))
                then:
                  - return: code_of(button)

  stop_walking:
    params: {buttons: "", stops: false}
    do:
      - if: not contains(buttons, "down left right up") or stops == walking_banned
        then:
          - return
      - set: walking_banned = stops
      - if: stops
        then:
          - set: player.kind = "none"
        else:
          - set: player.kind = "grid"

  lift_ban:
    params: {buttons: ""}
    do:
      - for: button
        in: split(buttons, " ")
        do:
          - while: button in banned
            do:
              - call: remove(banned, find(banned, button))

  allow:
    params: {buttons: ""}
    do:
      - call: lift_ban(buttons)
      - call: stop_walking(buttons, false)

  ban_walking:
    params: {buttons: ""}
    do:
      - call: lift_ban(buttons)
      - call: stop_walking(buttons, true)

  ban:
    params: {buttons: ""}
    do:
      - call: ban_walking(buttons)
      - for: button
        in: split(buttons, " ")
        do:
          - call: push(banned, button)
