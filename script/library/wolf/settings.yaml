# The `wolf` library: what games imported from WOLF RPG Editor need in order to mean what they meant
# there. `wolfling import` fills in these settings and tables through `extend`.

library: wolf

constants:
  version: 300                       # of the editor, times 100
  fps: 60
  tile_size: 16
  line_gap: 3
  screen_scale: 1                    # text is placed in pixels that are this much finer
  hero_speeds: [1, 2, 4, 8, 16, 32, 64]      # in quarter pixels a frame
  event_speeds: [1, 2, 4, 8, 16, 32, 64]
  places: {list: int}                # the map, x and y of each stored place
  colors: {list: int}                # the red, green and blue of each colour of text
  key_codes: {list: int}             # each has a button, such as `key_129`

  # System variables that never change here.
  window_active: 1
  test_play: 0
  is_pro: 0

  # In place of an input that is not passed, or a picture's value that stays.
  same: -9999999999
  same_text: "\uE000"

variables:
  # System variables, with their numbers.
  face: 0                            # 0
  message_x: 0                       # 1
  message_y: 0                       # 2
  choice_x: -1                       # 3
  choice_y: -1                       # 4
  choice_cursor: 0                   # 7
  font_size: 12                      # 8
  repeat_delay: 24                   # 15
  repeat_interval: 5                 # 16
  text_shadow: 0                     # 21
  save_found: 0                      # 24
  save_number: 0                     # 25
  party_gap: 1                       # 37
  ok_repeats: 0                      # 59
  cancel_repeats: 0                  # 60

  chosen: 0                          # an answer, on its way to where it is kept

tables:
  maps:
    fields:
      name: ""
      number: -1
      size: [0, 0]
      layers: {list: text}
      events: {list: text}
      event_numbers: {list: int}
      chips: {list: text}            # tiles that scripts place
      high_chips: {list: text}       # likewise, over characters
    rows: []
  tables:
    fields:
      key: 0
      name: ""
      kinds: ""                      # for each field: n a number, t a text, - not known
      field_names: {list: text}
    rows: []
  images:
    fields: {key: "", path: "", sprite: "", walker: ""}
    rows: []
  sounds:
    fields: {key: "", name: ""}
    rows: []
  listed_characters:
    fields: {file: ""}
    rows: []
  listed_music:
    fields: {file: "", volume: 100, pitch: 100}
    rows: []
  listed_ambience:
    fields: {file: "", volume: 100, pitch: 100}
    rows: []
  listed_sounds:
    fields: {file: "", volume: 100, pitch: 100}
    rows: []

commons:
  # What WOLF does by itself in each frame.
  tick:
    trigger: parallel
    do:
      - call: count_held_keys()
      - call: step_pictures()
      - call: step_routes()
      - call: step_sounds()
      - call: step_party()
      - call: step_camera()

  flag:
    params: {is_true: false}
    returns: int
    do:
      - if: is_true
        then:
          - return: 1
      - return: 0

  message_showing:
    returns: int
    do:
      - return: flag(window.kind == "message")

  event_running:
    returns: int
    do:
      - return: flag(not has_control or len(reserved) > 0)

  frame_count:
    returns: int
    do:
      - return: frame % 10000000

  seconds:
    returns: int
    do:
      - return: frame / fps

  milliseconds:
    returns: int
    do:
      - return: frame * 1000 / fps

  screen_kind:
    returns: int
    do:
      - return: find(["320x240", "640x480", "800x600"], format("${screen.width}x${screen.height}"))

  # Within what our `frames` take.
  duration:
    params: {frames: 0}
    returns: int
    do:
      - return: clamp(frames, 0, 32000)

  # Of the window of the skin `bare_message`, whose text is then at `message_x`.
  message_left:
    returns: int
    do:
      - return: clamp(message_x, 0, screen.width / 2) - 12

  message_top:
    returns: int
    do:
      - return: clamp(message_y, 0, screen.height)

  choice_row:
    returns: int
    do:
      - if: window.kind == "choice"
        then:
          - return: window.cursor
      - return: -1

  take_choice_cursor:
    returns: int
    do:
      - let: row = clamp(choice_cursor, 0, 100)
      - set: choice_cursor = 0
      - return: row

  # Below 0, a choice is in the middle of the screen.
  choice_left:
    returns: int
    do:
      - if: choice_x < 0
        then:
          - return: screen.width / 2
      - return: min(choice_x, screen.width)

  choice_top:
    returns: int
    do:
      - if: choice_y < 0
        then:
          - return: screen.height / 2
      - return: min(choice_y, screen.height)

  choice_anchor:
    returns: text
    do:
      - if: choice_y < 0
        then:
          - return: '"center"'
      - return: '"top"'
