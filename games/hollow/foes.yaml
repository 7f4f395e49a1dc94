# Three kinds of enemy. The `action` library gives them health, and keeps them in their rooms.

templates:
  foe:
    template: action.enemy
    self: {drops: [action.heart], drop_chance: 30}

  # It oozes after the hero, and pounces from close by.
  slime:
    template: foe
    sprite: slime
    box: [12, 10]
    movement: {behavior: chase, speed: 0.4, range: 7}
    self: {hp: 3}
    parallel:
      - wait_until: self.awake and distance(this, player) < 44
      - set: this.speed = 0
      - {flash: white, on: this, frames: 24}
      - set: this.speed = 1.3
      - wait: 20
      - set: this.speed = 0.4
      - wait: 80

  # It rests, and then darts roughly at the hero.
  bat:
    template: foe
    sprite: bat
    box: [10, 8]
    movement: {avoids_pits: false}
    parallel:
      - wait_until: self.awake
      - wait: random(30, 80)
      - call: dash(action.angle_to(player) + random(-45, 45), 1.3)
      - wait: 45
      - call: dash(0, 0)

  # It is rooted to the spot, and spits seeds.
  spitter:
    template: foe
    sprite: spitter
    self: {hp: 2, recoil: 0}
    parallel:
      - wait_until: self.awake
      - wait: random(90, 160)
      - animate: spit
      - if: self.awake
        then:
          - sound: spit
          - call: action.shoot_at("seed", player)

  seed: {template: action.shot, sprite: seed, movement: {speed: 1.3}, self: {frames: 240}}

commons:
  dash:
    params: {angle: 0.0, speed: 0.0}
    do:
      - set: [this.vx = speed * cos(angle), this.vy = speed * sin(angle)]
