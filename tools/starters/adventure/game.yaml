# Save this file while the game runs, and the game changes at once. Try these first:
#   1. Draw more slimes (s), bushes (%) and coins (o) into the map.
#   2. Give the slime more `hp`, or another `speed`.
#   3. Add a room: 11 more rows under the map, and a gap in the hedge that leads there.
# Walk with the arrow keys, swing with X, and read or open with Z. The pictures are in art.yaml.
# The manual's page on the `action` library lists all the templates whose names start with `action.`.

format: 1
title: Adventure
# Saves are kept under the id, so leave it alone once others have your game.
id: adventure
use: [ui, action]
screen: [272, 176]                      # one room: 17 by 11 cells
camera: rooms
start: {map: meadow, at: [3, 5], facing: right}

player:
  template: action.hero
  sprite: hero
  box: [10, 10]
  movement: {kind: free, speed: 1.4}
  self: {hp: 6, max_hp: 6}              # two to a heart
  parallel:                             # each script here has a name, and runs by itself
    sword:
      - wait_until: has_control and pressed("attack")
      - call: action.swing()

templates:
  slime:
    template: action.chaser
    sprite: slime
    movement: {speed: 0.4, range: 5}    # it gives chase within 5 cells
    self: {hp: 2, drops: [action.heart, action.coin]}
  bush:
    template: action.breakable
    sprite: bush
    self: {drops: [action.coin], drop_chance: 40}

maps:
  meadow:
    tileset: meadow
    music: theme
    layers:
      - sprite: grass
      - rows: |
          ##################################
          ##..,......%%..####~~~~~~###...###
          #...........%...##~~~~~~~###...###
          #......,.....s..##..~~~~..###.####
          #...............##......,........#
          #.....o.o.o..................P...#
          #...............##...............#
          #.,.........s...##....B.......,..#
          #..~~~~.........##...............#
          ##.~~~~...,..%%####..,...s...%%.##
          ##################################
    events:
      sign:
        template: action.sign
        at: [4, 4]                      # the column and the row, counted from 0
        self: {text: Swing your sword with X. The slimes have hidden a key.}
      chest:
        template: action.chest
        at: [8, 3]
        self: {holds: action.key, appears_when: action.enemies_beaten}
      door: {template: action.locked_door, at: [16, 5]}
      gate:                             # push the block (B) onto the plate (P)
        template: action.gate
        at: [29, 3]
        self: {opens_when: action.switches_pressed}
      crown:
        template: action.pickup
        at: [29, 1]
        sprite: crown
        self: {sound: action.treasure, text: The lost crown! What happens next is up to you.}

extend:
  action.hit_stop: 3                    # each blow holds the game still for a moment
  ui.controls:
    rows:
      attack: {button: attack, name: Sword}

sounds:
  theme:
    tempo: 116
    volume: 55
    voices:
      lead:
        notes: |
          c5 - g4 - c5 d e - | f - e d e - c - | a4 - c5 - f - e c | d - - - g4 - . .
          c5 - g4 - c5 d e - | f - g a g - e - | f - a - c6 - a5 f | g - f - d - b4 -
        duty: 25
      bass: {notes: (c3 . g .)*4 (f2 . c3 .)*2 (g2 . d3 .)*2, repeat: true, wave: triangle}

# `wolfling test` plays these for you.
tests:
  the_sword_beats_a_slime:
    do:
      - let: slime = spawn("slime", player.x + 20, player.y)
      - repeat: 6
        do:
          - press: attack
          - wait: 14
      - assert: not exists(slime) and player.self.hp == 6
