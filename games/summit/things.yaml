templates:
  fir: {sprite: fir, layer: below}
  snowy_fir: {sprite: snowy_fir, layer: below}
  coin: {template: action.coin, tags: [coin]}
  heart: {template: action.big_heart, self: {max_hp: 1}}
  flag: {template: action.checkpoint, box: [16, 64], layer: below, self: {on_reach: ui.autosave}}
  spikes: {template: action.hazard, sprite: spikes, box: [10, 5]}

  # A sign that is read by walking past, since `ok` is also the jump button.
  hint:
    sprite: action.sign
    box: [40, 48]
    layer: below
    hits: [player]
    self:
      text: {value: "", translate: true}
    on_hit:
      - show: self.words
        text: ${self.text}
        window: default
        on_map: false
        anchor: top
        at: [screen.width / 2, 34]
        width: 220
        align: center
        frames: 8
    on_leave:
      - {hide: self.words, frames: 8}

  beetle: {template: action.stompable, sprite: beetle, box: [12, 9], movement: {range: 2}}
  crow: {template: action.stompable, sprite: crow, box: [12, 7], movement: {kind: free, speed: 0.7, range: 3}}
  hedgehog: {template: beetle, sprite: hedgehog, self: {stompable: false}}

  snowball:
    template: action.stompable
    sprite: snowball
    movement: {speed: 1.1, turn_at_ledges: false}
    parallel:
      - wait_until: this.facing == "right" or not self.awake      # it hit a wall, or rolled out of sight
      - call: action.vanish()

  lift: {sprite: lift, box: [32, 7], solid: true, movement: {one_way: true, speed: 0.75}}

  # It gives way soon after it is stood on, and comes back later.
  ledge:
    sprite: ledge
    box: [32, 7]
    solid: true
    movement: {one_way: true}
    parallel:
      - wait_until: player.on_ground and len(actors_in(this.left, this.top - 1, this.width, 1, "player")) > 0
      - sound: crack
      - {flash: "#e0484c", on: this, frames: 36}
      - set: [this.solid = false, this.opacity = 20]
      - sound: action.rumble
      - burst: rubble
      - wait: 100
      - set: [this.solid = true, this.opacity = 100]
