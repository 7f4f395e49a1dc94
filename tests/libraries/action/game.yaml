# A map for each part of the `action` library.
use: [action]
screen: [160, 96]
start: {map: field, at: [2, 2], facing: right}

player:
  template: action.hero
  sprite: white
  box: [10, 10]
  movement: {kind: free, speed: 2}
  parallel:
    - wait_until: has_control and pressed("attack")
    - call: action.swing()

extend:
  action.keys:
    rows:
      great: {sprite: action.big_heart}

variables:
  notes: {list: text}

commons:
  take_note:
    do:
      - call: push(notes, format("${this} by ${other}"))

  rage:
    do:
      - set: this.self.is_angry = true
      - wait: 10
      - call: push(notes, "raged")

  go_out:
    do:
      - erase
      - wait: 10
      - call: push(notes, "gone")
      - {teleport: locks, at: landing}
      - wait: 10
      - call: push(notes, "arrived")

  pause_for:
    params: {frames: 0}
    do:
      - foreground:
          - wait: frames
        pause: true

  beside_player:
    params: {kind: {type: template}, dx: 0, dy: 0}
    returns: actor
    do:
      - return: spawn(kind, player.x + dx, player.y + dy)

templates:
  dummy: {template: action.enemy, sprite: red, self: {hp: 3, recoil: 0, on_hurt: take_note}}
  light: {template: action.enemy, sprite: red, self: {hp: 3}}
  rich: {template: action.enemy, sprite: red, self: {drops: [action.coin]}}
  poor: {template: rich, self: {drop_chance: 0}}
  knight:
    template: action.body
    facing: left
    self: {is_angry: {type: bool, value: false}}
    pages: [{sprite: gray}, {when: self.is_angry, sprite: red}]
  walker: {template: action.chaser, sprite: red, movement: {speed: 1, range: 0}}
  stepper: {template: walker, movement: grid}
  flyer: {template: walker, movement: {avoids_pits: false}}
  pacer: {template: action.patroller, sprite: red}
  hoarder: {template: light, self: {drops: [action.key]}}
  lemming: {template: action.stompable, sprite: red, movement: {turn_at_ledges: false}}
  press: {sprite: gray, solid: true, movement: {pushes: true}}
  boss:
    template: action.body
    self: {hp: 2, recoil: 0, on_hurt: rage, on_defeat: go_out, is_angry: {type: bool, value: false}}
    pages: [{sprite: gray}, {when: self.is_angry, sprite: red}]
  coin_chest: {template: action.chest, self: {holds: action.coin}}
  arrow: {template: action.shot, sprite: yellow}
  lance: {template: arrow, self: {pierces: true}}
  prize: {template: action.pickup, sprite: yellow, self: {text: A prize!, on_take: take_note}}

tilesets:
  plain:
    tiles:
      ".": {color: green}
      "#": {color: gray, pass: solid}
      "~": {color: blue, pass: solid, tags: low}
      "_": {color: black, tags: pit}

sprites:
  fencer:
    palette: {o: white}
    animations: {idle: 0, attack: 0, carry: 0, cheer: 0}
    pixels: o

maps:
  field:
    tileset: plain
    layers:
      - rows: |
          ##########
          #._......#
          #........#
          #...~.#..#
          #........#
          ##########
    events:
      gem: {template: action.coin, at: [1, 4]}
      stairs: {template: action.door, at: [1, 1], self: {map: locks, at: landing}}

  locks:
    tileset: plain
    layers: [{rows: ["..........", ".........."]}]
    events:
      landing: {at: [1, 0]}
      box: {template: action.chest, at: [0, 0], self: {holds: action.key}}
      small: {template: action.locked_door, at: [3, 0]}
      great: {template: action.locked_door, at: [5, 0], self: {key: great}}
      flag: {template: action.checkpoint, at: [1, 1], self: {on_reach: take_note}}

  rooms:
    tileset: plain
    camera: {mode: rooms, frames: 4}
    layers:
      - rows: |
          ####################
          #........##........#
          #..................#
          #........##........#
          #........##........#
          ####################
    events:
      block: {template: action.block, at: [3, 3]}
      plate: {template: action.plate, at: [5, 3]}
      switch: {template: action.switch, at: [1, 1]}
      way_out: {template: action.gate, at: [1, 4], self: {opens_when: action.switches_pressed}}
      trap: {template: action.gate, at: [10, 2], self: {traps: true}}
      guard: {template: action.chaser, sprite: red, at: [17, 4], movement: {range: 0}}
      reward: {template: action.chest, at: [18, 1], self: {holds: action.heart, appears_when: action.enemies_beaten}}

  cliff:
    tileset: plain
    movement: platformer
    open_edges: [up, down]
    layers:
      - rows: |
          ..........
          ..........
          ..........
          ..........
          ..........
          ###..#####
    events:
      beetle: {template: action.stompable, sprite: red, at: [8, 4]}
      spring: {template: action.spring, at: [0, 4]}

  gorge:
    tileset: plain
    layers:
      - rows: |
          ....__....
          ....__....
          ....__....
          ....__....
          ..........
    events:
      crate: {template: action.block, at: [2, 0]}
