# What the hero meets. To add a berry of your own, copy `blueberries`, draw it in
# art/things.yaml, and give it a character in art/tiles.yaml.

commons:
  # Shared by every berry: adds its points to the score if the hero is near enough.
  # `this` is the berry that called. `x` and `y` are places on the map, not on the screen,
  # so scrolling makes no difference.
  pickup:
    params: {points: 1, width: 16, height: 16}
    do:
      - let:
          - dx = player.x - this.x
          - dy = (player.y - player.height / 2) - (this.y - height / 2)      # middle to middle
          - reach = (width + height + player.width + player.height) / 4      # both radii
      - if: phase == phases.play and dx * dx + dy * dy < reach * reach
        then:
          - set: score += points
          - let: sparkle = spawn("sparkle", this.x, this.y)
          - set: sparkle.self.points = points

templates:
  # Every berry runs this same loop, with `self` variables of its own.
  berry:
    tags: [berry]
    self: {points: 1, width: 12, height: 12, sound: nibble, score_before: 0}
    parallel:
      - loop:
          - set: self.score_before = score
          - call: pickup(self.points, self.width, self.height)
          - if: score != self.score_before
            then:
              - sound: ${self.sound}
              - erase
          - wait: 1

  strawberry:
    template: berry
    sprite: strawberry

  blueberries:
    template: berry
    sprite: blueberries
    self: {points: 3, width: 14, sound: munch}

  cloudberry:
    template: berry
    sprite: cloudberry
    self: {points: 10, width: 16, height: 16, sound: feast}

  # Left where a berry was eaten: a burst of light, and its points floating up.
  sparkle:
    sprite: sparkle
    self: {points: 0}
    on_start:
      # Each sparkle has a `self.label` of its own.
      - show: self.label
        text: +${self.points}
        anchor: bottom
        at: [0, -20]
        color: ${gold}
        outline: ${ink}
      - {show: self.label, at: [0, -36], frames: 24, ease: out, wait: false}
      - animate: burst
      - set: this.visible = false
      - wait: 16
      - erase                          # the label goes with it

  mushroom:
    sprite: mushroom
    box: [14, 12]
    hits: [player]
    on_hit:
      - if: side == "up"               # landed on, not walked into
        then:
          - {knock_back: player, speed: 0, lift: 12, frames: 1, wait: false}
          - sound: boing
          - animate: squash

  # It costs no points, only time.
  hedgehog:
    sprite: hedgehog
    box: [12, 8]
    facing: left
    movement: {kind: platformer, behavior: pace, speed: 0.4, range: 2}
    hits: [player]
    on_hit:
      - sound: ouch
      - {flash: "${red}", on: player, frames: 24, wait: false}
      - {knock_back: player, from: this, speed: 2, lift: 4, frames: 18}
