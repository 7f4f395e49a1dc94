# Big Jump: tap the jump button for a small jump, or hold it for a big one.
# Land on the blocks, bump them from below, and reach the gold. The tests are in tests.yaml.
format: 1
id: big-jump
title: Big Jump
screen: [384, 288]     # 24 by 18 cells of 16 pixels
fps: 30
background: "#a8d8f0"
start: {map: yard, at: [1, 15]}

player:
  sprite: "#e84858"    # a colour in place of a picture makes a plain box
  movement:
    kind: platformer
    speed: 5           # pixels a frame
    jump_speed: 12     # the upward speed at take-off
    gravity: 2         # the speed lost in each frame: a tap rises 42 pixels
    held_gravity: 1    # in its place while the button is held on the way up: 78 pixels
    max_fall: 99       # falls keep getting faster
  parallel:            # this runs in every frame
    - if: player.just_jumped
      then:
        - sound: boing

variables:
  bumps: 0
  won: false

templates:
  block:
    sprite: "#f09838"
    solid: true
    on_hit:
      - if: side == "down"       # the player came from below
        then:
          - set: bumps += 1
          - sound: bump
          - flash: white
            on: this
  gold:
    sprite: "#fff070"
    box: [10, 10]
    on_hit:
      - set: won = true
      - sound: fanfare
      - show: cheer
        text: What a jump!
        anchor: top
        at: [192, 24]
        outline: "#305080"
      - erase

sounds:
  boing: {notes: c4>c6, seconds: 0.2, sustain: 20}
  bump: {notes: g3>c3, seconds: 0.1, wave: triangle, volume: 160}
  fanfare: {notes: g4 c5 e g:2 e g:4, seconds: 0.9, duty: 25}

tilesets:
  boxes:
    tiles:
      ".": {}
      "~": {color: "#e8f4fc"}                # cloud
      "=": {color: "#58b058", pass: solid}   # grass
      "#": {color: "#906848", pass: solid}   # earth
      "B": {template: block}
      "G": {template: gold}

# A tap clears two cells, and a hold four.
maps:
  yard:
    tileset: boxes
    layers:
      - rows: |
          ........................
          ...................~~...
          ..................~~~~~.
          ..G.....................
          .====...................
          .####...BB..............
          ........................
          .............BBB........
          ....~~..................
          ...~~~~~................
          ...................===..
          ...................###..
          ....BBB.................
          ........................
          ..........==...====.....
          ..........##...####.....
          ==========##===####=====
          ########################
