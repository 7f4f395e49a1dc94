# Wall jumps, dashes, a hurt box and a pack of chasers.
id: rooms
screen: [96, 64]
start: {map: shaft, at: [1, 5]}
buttons: {dash: [left_shift]}
player:
  sprite: "#f0e0c0"
  box: [10, 14]
  hurt_box: [6, 8]
  movement: {kind: platformer, wall_slide_speed: 1, wall_jump_speed: 2, dash_speed: 4, air_jumps: 1}
  parallel:
    - if: this.just_dashed
      then:
        - set: [this.hurt_y -= 1, this.air_jumps_left += 2]

tilesets:
  rock:
    tiles:
      ".": {}
      "#": {color: "#808080", pass: solid}
      "/": {color: "#a08060", slope: [0, 16], pass: one_way}
      "7": {color: "#808080", ceiling: [0, 16]}
      "b": {template: bat}

templates:
  bat:
    sprite: "#a04040"
    box: [8, 8]
    movement: {behavior: chase, speed: 0.5}
    hits: [player]
    on_hit: [log: bitten]

maps:
  shaft:
    tileset: rock
    layers:
      - rows: |
          #.7#bbb.
          #..#....
          #..#....
          #.......
          #.......
          #..../..
          ########
