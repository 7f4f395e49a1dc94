# The `ui` library: a title screen, a pause menu, options, saves, game over and credits.
#
# A game changes anything in this file from its own section `extend`:
#
#   extend:
#     ui.title_music: theme
#     ui.accept: sounds/click.wav

library: ui

constants:
  logo: {type: sprite}                           # with none, the game's title in big letters
  title_picture: {type: sprite}                  # with none, the map shows through
  title_music: {type: sound}
  game_over_music: {type: sound, value: lament}
  credits_music: {type: sound}                   # with none, the music plays on

  save_slots: 3                                  # with 0, no menu offers to save or load
  on_menu: {type: pause_menu, value: pause_menu} # what the `menu` button opens
  summary: {type: no_text, value: no_text}       # gives a line for the list of saves
  skip_frames: 45                                # how long `menu` is held to skip a scene

  ink: {type: color, value: "#0c0e22"}           # outlines, and the colour of fades
  shade: {type: color, value: "#0c0e22b0"}       # dims the game behind a menu
  light: {type: color, value: "#fffaf0"}
  accent: {type: color, value: "#ffd866"}

variables:
  started: false                                 # the player has chosen "New game"
  can_pause: true
  can_save: true

tables:
  # The buttons that the options let the player change.
  controls:
    fields:
      button: {type: button}
      name: {value: "", translate: true}
      for_reading: false                         # these have a screen of their own
    rules:
      - {require: row.button != "" and row.name != "", else: a control needs a `button` and a `name`}
    rows:
      ok: {button: ok, name: Confirm}
      cancel: {button: cancel, name: Cancel}
      menu: {button: menu, name: Menu}
      up: {button: up, name: Up}
      down: {button: down, name: Down}
      left: {button: left, name: Left}
      right: {button: right, name: Right}
      reading_backlog: {button: backlog, name: Backlog, for_reading: true}
      reading_skip: {button: skip, name: Skip, for_reading: true}
      reading_auto: {button: auto, name: Auto, for_reading: true}
      reading_hide: {button: hide, name: Hide, for_reading: true}

  credits:
    fields:
      heading: {value: "", translate: true}
      names: {list: text, translate: true}

window_sounds: {move: move, accept: accept, cancel: cancel, refuse: refuse}

sounds:
  move: {notes: e6, seconds: 0.04, wave: triangle, sustain: 0}
  accept: {notes: a5 e6:2, seconds: 0.13, wave: triangle, sustain: 20}
  cancel: {notes: e5 a4:2, seconds: 0.13, wave: triangle, sustain: 20}
  refuse: {notes: a2 . a:2, seconds: 0.18, duty: 25, muffle: 40, volume: 70}
  saved: {notes: a5 c#6 e a:4, seconds: 0.5, wave: bell, echo: 30}
  found: {notes: e5 a b e6:3, seconds: 0.4, wave: bell, echo: 20}
  lament:
    tempo: 76
    loop: false
    voices:
      lead: {notes: e5 - d c b4 - g# - a:6, wave: bell, echo: 30}
      chords: {notes: f3+a+c4:4 e3+g#+b:4 a2+e3+c4:6, wave: organ, volume: 50}
