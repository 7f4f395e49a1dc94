# Events on two maps: pages, every trigger, routes, the camera, spawning, erasing and teleports.
id: village
screen: [128, 64]
start: {map: square, at: [1, 1]}
player:
  sprite: "#f0e0c0"
  self: {steps: 0}
  on_signal:
    bell:
      - wait: 3
      - log: ${chimes}
  parallel:
    ring: [wait: 17, emit: "bell([frame])"]
    dig: [wait: 23, {set_tile: "", at: [1, 1]}]

signals:
  bell: {params: {chimes: {list: int}}}

variables:
  has_talked: false
  last_spark: none
  first_spark: none
  old_friend: none
  visits: {value: 0, lasts: visit}

sounds:
  theme: {notes: c e g e}
  rain: {notes: c, wave: noise}

commons:
  remember:
    self: {times: 0}
    do:
      - set: self.times += 1
      - wait: 1
      - log: ${this} ${self.times}

templates:
  spark:
    sprite: "#ffff00"
    tags: [hot]
    self: {age: 0}
    on_start:
      - set: this.vx = 1.5
      - call: remember()
    parallel:
      - set: self.age += 1
      - if: self.age == 9
        then:
          - erase: this
            frames: 4
  coin:
    sprite: "#e0c000"
    on_event_touch:
      - erase
      - wait: 2
      - log: ${this} for ${other}

tilesets:
  plain:
    tiles:
      ".": {color: "#284828"}
      "#": {color: "#808080", pass: solid}
      "o": {color: "#284828", template: coin}

maps:
  square:
    title: The Square
    tileset: plain
    keep_tiles: true
    music: {name: theme, pitch: 85}
    ambient: [{name: rain, frames: 40, pitch: 133}, theme]
    layers:
      - rows: |
          ##########
          #.o......#
          #........#
          #........#
          ##########
    events:
      mat:
        at: [2, 1]
        on_player_touch:
          - wait: 2
          - set: player.self.steps += 1
      elder:
        at: [4, 1]
        solid: true
        sprite: "#8080ff"
        pages:
          - on_action:
              - set: [has_talked = true, old_friend = this]
              - say: Mind the sparks.
              - move: this
                route: [down, down]
              - pan: [6, 2]
                frames: 5
              - call: remember()
          - when: has_talked
            sprite: "#ff80ff"
            box: [12, 12]
            on_start:
              - call: remember()
      forge:
        at: [5, 2]
        parallel:
          - set: last_spark = spawn("spark", this.x, this.y)
          - if: first_spark == none
            then:
              - set: first_spark = last_spark
          - wait: 13
          - log: ${exists(last_spark)} ${last_spark == none} ${last_spark == first_spark}
      straw:
        at: [6, 2]
        hits: [hot]
        on_hit:
          - wait: 12
          - log: lit by ${other} from ${side}
        on_leave:
          - wait: 3
          - log: left by ${other}
      door:
        at: [6, 1]
        hits: [player]
        on_hit:
          - teleport: house
            at: [1, 1]
          - log: gone in
  house:
    tileset: plain
    layers:
      - rows: |
          #####
          #...#
          #####
    events:
      host:
        at: [3, 1]
        self: {has_greeted: false}
        when: not self.has_greeted
        auto:
          - set: [self.has_greeted = true, visits += 1]
          - wait: 3
          - log: ${old_friend.y} ${old_friend.width} ${visits}
          - teleport: square
            at: [1, 3]
          - wait: 2
          - log: ${visits}
