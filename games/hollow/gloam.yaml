# The boss, in two phases. Each is `shielded` until it is dazed: the husk by running into a wall,
# and the moth by an arrow.

variables:
  gloam_met: false

templates:
  gloam:
    template: action.enemy
    self: {shielded: true, safe_frames: 24, recoil: 0, defeat_sound: roar}

  husk:
    template: gloam
    sprite: husk
    box: [26, 20]
    self: {hp: 10, on_defeat: split_open}
    on_start:
      - wait_until: self.awake and distance(this, player) < 76
      - call: wake_up()
      - loop:
          - set: this.animation = "rage"
          - wait: 30
          - let: aim = action.angle_to(player)
          - {flash: "#e0484c", on: this, frames: 16}
          - call: dash(aim, 2.6)
          - wait_until: not can_move(this, round(this.vx), round(this.vy))
          - sound: crash
          - {shake: 4, wait: false}
          - call: lie_dazed(100)
          - wait: 50

  moth:
    template: gloam
    sprite: moth
    box: [28, 20]
    ghost: true
    hits: [player, arrow]
    self:
      hp: 14
      on_defeat: give_up_the_light
      clock: {type: int, value: 0}
      is_shot: {type: bool, value: false}
    on_start:
      - call: show_life()
    on_hit:
      touch:                         # in place of the library's script of this name
        - if: other == player
          then:
            - call: action.hurt_by_touch()
        - elif: self.shielded
          then:
            - set: [self.is_shot = true, self.shielded = false]
    parallel:
      - if: self.is_shot
        then:
          - call: lie_dazed(130)
          - call: spawn("plump_bat", this.x, this.y)
          - set: self.is_shot = false
      # It flies a figure of eight.
      - set:
          - self.clock += 1
          - this.vx = (camera.x + 136 + 88 * sin(self.clock) - this.x) / 24
          - this.vy = (camera.y + 64 + 20 * sin(self.clock * 2) - this.y) / 24
      - if: self.clock % 80 == 0
        then:
          - sound: spit
          - for: turn
            in: [-25, 0, 25]
            do:
              - call: action.shoot_at("dust", player, turn)

  plump_bat: {template: bat, self: {drop_chance: 100}}
  dust: {template: seed, sprite: dust}

commons:
  wake_up:
    do:
      - foreground:
          - {music: none, frames: 30}
          - sound: roar
          - {shake: 5, frames: 50}
          - if: not gloam_met
            then:
              - set: gloam_met = true
              - say: Such a warm light it was. And here comes pudding.
                speaker: The Gloam
      - music: gloam
      - call: show_life()

  show_life:
    do:
      - show: self.life
        live_bar: this.self.hp
        max: this.self.hp
        on_map: false
        anchor: bottom
        at: [screen.width / 2, screen.height - 4]
        width: 120
        height: 6
        color: "#e0484c"
        outline: "#1e1a2e"

  # It can be hurt for a while, and then shakes off a ring of dust.
  lie_dazed:
    params: {frames: 0}
    do:
      - call: dash(0, 0)
      - set: [this.animation = "dazed", this.self.shielded = false, this.self.damage = 0]
      - wait: frames
      - set: this.animation = ""
      - {flash: "#e0484c", on: this, frames: 30}
      - set: [this.self.shielded = true, this.self.damage = 1]
      - sound: spit
      - for: angle
        from: 30
        to: 330
        step: 60
        do:
          - call: action.shoot_along("dust", angle)

  burst:
    do:
      - for: shot
        in: tagged("action_shot")
        do:
          - erase: shot
      - repeat: 6
        do:
          - sound: action.pop
          - {flash: white, on: this, wait: false}
          - {shake: 3, frames: 12}
      - {flash: white, frames: 30, wait: false}

  split_open:
    do:
      - foreground:
          - call: burst()
          - call: spawn("moth", this.x, this.y)
          - call: spawn("action.heart", player.x, player.y)
          - erase
          - say: My shell! No matter. Reach me up here, if you can!
            speaker: The Gloam
        pause: true

  give_up_the_light:
    do:
      - foreground:
          - {music: none, frames: 40}
          - call: burst()
          - call: spawn("light", camera.x + 136, camera.y + 88)
          - for: foe
            in: action.in_room("enemy")
            do:
              - {erase: foe, frames: 40}
          - call: action.tell("The Gloam coughs, and dwindles, and flutters off, no bigger than a leaf.")
        pause: true
