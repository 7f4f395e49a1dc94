# Hollow: something has eaten the light of the old oak, and a mouse goes in after it.
#
#   game.yaml     the settings and the hero
#   story.yaml    the opening, the talk and the ending
#   wood.yaml     the first map
#   hollow.yaml   the dungeon
#   things.yaml   tools, pots and gates
#   foes.yaml     slimes, bats and spitters
#   gloam.yaml    the boss
#   sounds.yaml   effects and music, written as notes
#   art/          the pictures
#   tests.yaml    run them with `wolfling test games/hollow`

format: 1
id: hollow
title: Hollow
use: [ui, action]
screen: [272, 176]
camera: {mode: rooms, frames: 24}
start: {map: wood, at: [4, 15], facing: down}

buttons:
  attack: [x]
  bow: [c, pad_y]

variables:
  has_sword: false
  has_bow: false

player:
  template: action.hero
  sprite: tansy
  box: [10, 10]
  movement: {kind: free, speed: 1.4, nudge: 6}
  self: {hp: 8, max_hp: 8, on_defeat: lose}
  parallel:
    - wait_until: has_control
    - if: has_sword and pressed("attack")
      then:
        - call: action.swing()
    - elif: has_bow and pressed("bow")
      then:
        - sound: twang
        - call: action.shoot("arrow")
        - animate: attack
        - wait: 14

commons:
  lose:
    do:
      - call: ui.game_over(retry = true)
      - call: action.respawn()

extend:
  action.hit_stop: 3
  action.keys:
    rows:
      great: {sprite: great_key}
  ui.logo: logo
  ui.title_picture: title
  ui.title_music: lullaby
  ui.ink: "#1e1a2e"
  ui.shade: "#1e1a2ec0"
  ui.accent: "#ffd45a"
  ui.controls:
    rows:
      attack: {button: attack, name: Sword}
      bow: {button: bow, name: Bow}
  ui.credits:
    rows:
      - {heading: The small and brave, names: [Tansy]}
      - {heading: The old and wise, names: [Gran, Mr. Dawdle]}
      - {heading: The very hungry, names: [The Gloam]}
      - {heading: Made with, names: [Wolfling]}

skins:
  default: {background: "#1e1a2ef0", border: "#c98f5a", color: "#fff8ec", accent: "#ffd45a"}
