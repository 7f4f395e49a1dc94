# Save this file while the game runs, and the game changes at once. Try these first:
#   1. Change the player's `speed` and `jump_speed`, or give it `air_jumps: 1`.
#   2. Draw into the map: ground (#), slopes (/ \), planks (=), ladders (H), coins (o), beetles (b),
#      spikes (^), springs (S) and checkpoints (F).
#   3. Send the lift along another `route`.
# Run with the arrow keys, and jump with Z or Space. The pictures are in art.yaml.
# The manual's page on the `action` library lists all the templates whose names start with `action.`.

format: 1
title: Platformer
# Saves are kept under the id, so leave it alone once others have your game.
id: platformer
use: [ui, action]
screen: [320, 180]
camera: {dead_zone: [16, 48]}
start: {map: hills, at: [2, 9], facing: right}

player:
  template: action.hero
  sprite: hero
  box: [10, 13]
  movement: {kind: platformer, speed: 1.7, accel: 0.3, jump_speed: 5}
  self: {hp: 3, max_hp: 3}
  parallel:                             # each script here has a name, and runs by itself
    jump_sound:
      - wait_until: this.just_jumped
      - sound: jump

templates:
  beetle: {template: action.stompable, sprite: beetle, box: [12, 9], movement: {range: 2}}
  spikes: {template: action.hazard, sprite: spikes}

maps:
  hills:
    tileset: hills
    background: "#8fe0ea"
    music: theme
    open_edges: [up, down]
    layers:
      - {sprite: cloud, parallax: [0.1, 0], offset: [0, 28], drift: [-0.1, 0], repeat: x}
      - {sprite: peaks, parallax: [0.2, 0], offset: [0, 96], repeat: x}
      - rows: |
          ............................................................
          ............................................................
          ............................................................
          ..................ooo..................................,....
          ..................===.......F.,...................o..#######
          ..........................H####\..................o..#######
          ..............===.........H#####\......o.o.o......o..#######
          ..........................H######\...................#######
          .........../##\...........H#######\.,................#######
          ....,.o.o./####\...b..,.^.H##########.........,....S.#######
          #####################################........###############
          #####################################........###############
    events:
      lift:
        at: [38, 9]                     # the column and the row, counted from 0
        sprite: lift
        box: [32, 7]
        solid: true
        movement: {one_way: true, speed: 0.75, route: [right 5, wait 40, left 5, wait 40]}
      star:
        template: action.pickup
        at: [57, 3]
        sprite: star
        self: {sound: action.treasure, text: You made it! What comes next is up to you.}

extend:
  action.hp_per_heart: 1
  ui.controls:
    rows:
      jump: {button: jump, name: Jump}

sounds:
  jump: {notes: e4>a5, seconds: 0.12, duty: 25, sustain: 20, volume: 45}
  theme:
    tempo: 140
    volume: 55
    voices:
      lead:
        notes: |
          f5 . a f c - f a | bb . a g d - g - | a . c6 a5 f - a f | g e c e g - . .
          f . a f c - f a | bb . d6 bb5 g - d - | c f a c6 a5 - f - | e g c6 bb5 g - e -
        duty: 25
        gate: 85
      bass: {notes: (f2 . c3 .)*2 (g2 . d3 .)*2 (f2 . c3 .)*2 (c3 . g2 .)*2, repeat: true, wave: triangle}

# `wolfling test` plays these for you.
tests:
  collects_coins_on_the_way_over_the_hill:
    do:
      - call: action.run_to(15)
      - assert: action.coins == 2 and player.self.hp == 3
