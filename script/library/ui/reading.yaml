# What a reader can do while a message is open: skip it, have it turn by itself, hide it, or look
# back. The backlog's screen is in backlog.yaml.

library: ui

buttons:
  backlog: [l, page_up, mouse_right, pad_l1]
  skip: [left_ctrl, right_ctrl, pad_r1]
  auto: [t, pad_r2]
  hide: [h, mouse_middle, pad_l2]

tables:
  text_speeds:
    fields:
      name: {value: "", translate: true}
      percent: 100                               # of the skin's `speed`; 0 shows a page at once
    rules:
      - require: row.name != "" and row.percent >= 0 and row.percent <= 1000
        else: a text speed needs a `name`, and a `percent` from 0 to 1000
    rows:
      slowest: {name: Slowest, percent: 25}
      slow: {name: Slow, percent: 50}
      normal: {name: Normal}
      fast: {name: Fast, percent: 200}
      instant: {name: Instant, percent: 0}

variables:
  reading_buttons: true                          # whether the four buttons work

  # These are the player's, so no load or new game changes them.
  text_speed: {type: text_speeds, value: normal, lasts: always}
  auto_advance: {value: false, lasts: always}
  skips_unread: {value: false, lasts: always}
  read_messages: {dict: bool, keys: int, lasts: always}     # by `window.id`

commons:
  watch_reader:
    trigger: parallel
    while_paused: true
    static:
      last_kind: ""
      keeps_skipping: false                      # with no button held, as the backlog's "Skip" does
    do:
      - call: apply_settings()
      - call: note_read()
      - let: button = new_press()
      - let: was_open = window.kind == last_kind # or the press is one that closed the last window
      - set: last_kind = window.kind
      - if: button != "" and was_open and can_use(button)
        then:
          - call: use_button(button)
          - call: new_press()
      - call: steer_skipping()
      - call: show_mode()

  # Only when they change, so that a game can set `window.speed` or `window.auto` for a scene.
  apply_settings:
    static: {percent: 100, is_automatic: false}
    do:
      - if: chosen_speed().percent != percent
        then:
          - set: [percent = chosen_speed().percent, window.speed = percent]
      - if: auto_advance != is_automatic
        then:
          - set: [is_automatic = auto_advance, window.auto = auto_advance]

  # An update may have taken the player's row away.
  chosen_speed:
    returns: text_speeds
    do:
      - return: text_speed if text_speed != none else text_speeds.normal

  # A message counts as read once it has closed.
  note_read:
    static: {open_id: 0}
    do:
      - if: open_id != window.id and open_id != 0
        then:
          - set: read_messages[open_id] = true
      - set: open_id = window.id

  # A button that has just gone down, or "". An open window takes what `pressed` would see.
  new_press:
    returns: text
    static: {backlog: false, auto: false, hide: false}
    do:
      - let: button = ""
      - if: held("backlog") and not backlog
        then:
          - set: button = "ui.backlog"
      - elif: held("auto") and not auto
        then:
          - set: button = "ui.auto"
      - elif: held("hide") and not hide
        then:
          - set: button = "ui.hide"
      - set: [backlog = held("backlog"), auto = held("auto"), hide = held("hide")]
      - return: button

  can_use:
    params: {button: ""}
    returns: bool
    do:
      - if: not reading_buttons or window.hidden or is_working_window()
        then:
          - return: false
      - return: window.kind == "message" or window.kind == "choice" and button != "ui.auto"

  # One key can work several buttons, and then the window's own come first.
  is_working_window:
    returns: bool
    do:
      - let: is_moving = held("up") or held("down") or held("left") or held("right")
      - return: held("ok") or window.kind == "choice" and (is_moving or held("cancel") or held("right_click"))

  use_button:
    params: {button: ""}
    do:
      - let: paused = window.pauses
      - set: watch_reader.keeps_skipping = false
      - hide: ui.reading_mode
      - if: button == "ui.backlog" and has_backlog()
        then:
          - set: [window.hidden = true, window.pauses = true]
          - set: button = show_backlog(over_window = true)
      - match: button
        cases:
          ui.skip:
            - set: watch_reader.keeps_skipping = true
          ui.auto:
            - set: [auto_advance = not window.auto, window.auto = auto_advance]
          ui.hide:
            - set: [window.hidden = true, window.pauses = true]
            - wait: 1
            - wait_until: is_dismissed() or pressed("hide") or not is_put_aside()
      - set: [window.hidden = false, window.pauses = paused]

  # A script can close the window meanwhile, as when its scene is skipped.
  is_put_aside:
    returns: bool
    do:
      - return: window.hidden and window.kind != "none"

  is_dismissed:
    returns: bool
    do:
      - return: pressed("ok") or pressed("cancel") or pressed("click") or pressed("right_click")

  steer_skipping:
    do:
      - let: may_skip = window.kind == "message" and (skips_unread or window.id in read_messages)
      - if: watch_reader.keeps_skipping
        then:
          - let: is_stopped = held("cancel") or has_control or window.kind != "none" and not may_skip
          - set: watch_reader.keeps_skipping = not is_stopped
      - if: may_skip and reading_buttons and (watch_reader.keeps_skipping or held("skip"))
        then:
          - set: window.skip = true

  # Says why the pages are turning, in a corner of the screen.
  show_mode:
    do:
      - if: window.kind == "message" and (window.skip or window.auto and auto_advance)
        then:
          - show: ui.reading_mode
            text: ${translate("Skip ▶▶") if window.skip else translate("Auto ▶")}
            color: ${accent}
            outline: ${ink}
            size: label_size()
            anchor: top_right
            at: [screen.width - margin(), margin()]
            layer: 900
      - elif: shown("ui.reading_mode")
        then:
          - hide: ui.reading_mode

  # The rows of the options.

  speed_state: {returns: text, do: [return: translate(chosen_speed().name)]}

  switch_speed:
    do:
      - let: next = chosen_speed().index + answer.step + len(text_speeds)
      - set: text_speed = text_speeds[next % len(text_speeds)]

  auto_state: {returns: text, do: [return: on_or_off(auto_advance)]}
  switch_auto: {do: [set: auto_advance = not auto_advance]}

  skip_state: {returns: text, do: [return: on_or_off(skips_unread)]}
  switch_skip: {do: [set: skips_unread = not skips_unread]}
