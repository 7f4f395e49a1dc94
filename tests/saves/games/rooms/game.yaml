# Wall jumps, dashes, a hurt box, and chasers and a follower who come over an edge, through rooms and
# a door, to a map that wraps.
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
    self: {bites: 0}
    movement: {behavior: chase, speed: 0.5, comes_after: 12}
    hits: [player]
    on_hit: [set: [self.bites += 1, this.speed += 0.25]]
  dog: {sprite: brown, box: [8, 8], movement: {comes_after: 1}}

maps:
  shaft:
    tileset: rock
    edges: {right: gallery}
    layers:
      - rows: |
          #.7#bbb.
          #..#....
          #..#....
          #.......
          #.......
          #..../..
          ########
    events:
      ghost:
        at: [2, 0]
        pages:
          - on_start:
              - {repeat: 8, do: [call: 'spawn("bat", 104, 24)']}
              - {follow: player, follower: 'spawn("dog", player.x, player.y)'}
          - when: frame > 5 and frame < 260
            sprite: white
            movement: {behavior: chase, speed: 0.25, comes_after: 30}
            parallel: [wait: 7, log: boo]
  gallery:
    tileset: rock
    camera: {frames: 6}
    rooms: [{at: [0, 0], size: [2, 7]}, {at: [2, 0], size: [8, 7]}]
    layers: [{rows: ["..........", "..........", "..........", "..........", "..........", "..........", "##########"]}]
    events:
      door: {at: [7, 5], on_player_touch: [{teleport: ring, pixel: [60, 30]}]}
  ring:
    tileset: rock
    wrap: both
    layers: [{rows: ["......", "......", "###.##"]}]
