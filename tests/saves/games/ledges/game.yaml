# A platformer: jumps in progress, a moving floor, a wanderer and changed properties.
id: ledges
screen: [96, 64]
start: {map: cliff, at: [1, 3]}
player:
  sprite: "#f0e0c0"
  box: [10, 14]
  movement: {kind: platformer}
  parallel:
    - if: pressed("attack")
      then:
        - set: [this.speed += 0.25, this.height = 12]
        - knock_back: this
          lift: 2

tilesets:
  rock:
    tiles:
      ".": {}
      "#": {color: "#808080", pass: solid}
      "-": {color: "#a08060", pass: one_way}

maps:
  cliff:
    tileset: rock
    layers:
      - rows: |
          #..........#
          #..........#
          #..--......#
          #..........#
          ############
    events:
      lift:
        at: [7, 3]
        solid: true
        box: [24, 6]
        sprite: "#6060a0"
        parallel:
          - set: this.vy = -0.5
          - wait: 20
          - set: this.vy = 0.5
          - wait: 20
      beetle:
        at: [5, 3]
        sprite: "#a04040"
        box: [8, 8]
        movement: {kind: platformer, speed: 0.5}
        hits: [player]
        on_start:
          - move: this
            route: [random, wait 3, jump]
            forever: true
            blocked: skip
        on_hit:
          - flash: white
            on: this
          - log: met on the side ${side}
