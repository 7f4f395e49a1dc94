# Health, and the ways to take it: `hurt`, `swing` and `shoot`. In each of them `this` is the
# attacker: the actor whose script made the call.

library: action

templates:
  # Whatever can be hurt. The hero, enemies, bushes and switches are all bodies.
  body:
    tags: [action_body]
    movement: {avoids_pits: true}
    self:
      hp: {value: 1, lasts: visit}
      team: enemy                                # swings and shots spare their own team
      shielded: {value: false, lasts: visit}     # blows glance off
      safe_frames: 0                             # after a blow, it cannot be hurt for this long
      safe_until: {value: 0, lasts: visit}       # a `world_frame`
      recoil: 3.0                                # how fast a blow throws it back
      hurt_sound: {type: sound, value: thud}
      defeat_sound: {type: sound, value: pop}
      drops: {list: template}                    # `vanish` leaves one of these,
      drop_chance: 100                           # this many times in 100
      on_hurt: {type: vanish}                    # commons, in which `other` is the attacker
      on_defeat: {type: vanish, value: vanish}
      footing: {list: int, lasts: visit}         # the map pixel where it last stood; see falls.yaml
    rules:
      - {require: self.hp > 0, else: "`hp` must be at least 1"}
      - {require: self.safe_frames >= 0, else: "`safe_frames` cannot be below 0"}
      - {require: self.recoil >= 0, else: "`recoil` cannot be below 0"}
      - require: self.drop_chance >= 0 and self.drop_chance <= 100
        else: "`drop_chance` must be from 0 to 100"
      - {require: '"" not in self.drops', else: each of the `drops` must be a template}

  # It flies over tiles with the tag `low`, such as water.
  shot:
    tags: [action_shot]
    box: [6, 6]
    ghost: true
    movement: {speed: 3}
    self:
      damage: 1
      pierces: false                             # it flies on through what it hurts
      frames: 120                                # how long it lasts
      team: enemy                                # `shoot` fills in these two
      shooter: none
    rules:
      - {require: self.damage >= 0, else: "`damage` cannot be below 0"}
      - {require: self.frames > 0, else: "`frames` must be at least 1"}
    on_start:
      fly:
        - repeat: self.frames
          do:
            - if: is_in_wall(this) or not on_screen(this)
              then:
                - break
            - wait: 1
        - erase
    on_hit:
      strike:
        - if: is_foe(other, self.team)
          then:
            - call: hurt(other, self.damage)
            - if: not self.pierces
              then:
                - erase
        - elif: other.solid and not other.one_way and other != self.shooter
          then:
            - erase

  puff:
    sprite: puff
    layer: above
    ghost: true
    on_start:
      fade:
        - animate: idle
        - erase

commons:
  # Gives whether the blow told.
  hurt:
    params:
      target: {type: actor}
      damage: 1
    returns: bool
    do:
      - if: not can_be_hurt(target)
        then:
          - return: false
      - if: target.self.shielded
        then:
          - sound: clink
          - return: false
      - set:
          - target.self.hp = max(0, target.self.hp - damage)
          - target.self.safe_until = world_frame + target.self.safe_frames
      - {start: suffer(), on: target}
      - if: hit_stop > 0 and has_control
        then:
          - {start: hold_still(), on: player}
      - return: true

  can_be_hurt:
    params: {target: {type: actor}}
    returns: bool
    do:
      - if: not exists(target) or not has_tag(target, "action_body")
        then:
          - return: false
      - return: target.self.hp > 0 and world_frame >= target.self.safe_until

  # A player who cannot move is nobody's foe.
  is_foe:
    params:
      target: {type: actor}
      team: {type: text}
    returns: bool
    do:
      - if: target == player and not has_control
        then:
          - return: false
      - return: has_tag(target, "action_body") and target.self.team != team

  # Whatever is no body, such as a trap, is on the enemies' side.
  own_team:
    returns: text
    do:
      - return: this.self.team if has_tag(this, "action_body") else "enemy"

  # Runs on a body that has just been hurt.
  suffer:
    do:
      - if: this == player
        then:
          - call: draw_hud()
      - if: this.self.hp == 0
        then:
          - sound: ${this.self.defeat_sound}
          - if: this.self.on_defeat != none
            then:
              - outlast: event
              - call: this.self.on_defeat()
          - return
      - sound: ${this.self.hurt_sound}
      - {flash: white, on: this, wait: false}
      - if: other != none and other != this and this.self.recoil > 0 and this != stomp.target
        then:
          - call: recoil_from(other)
      - if: this.self.on_hurt != none
        then:
          - start: react()
      - outlast: page
      - call: blink()

  react:
    do:
      - outlast: page
      - call: this.self.on_hurt()

  recoil_from:
    params: {attacker: {type: actor}}
    do:
      - let: speed = this.self.recoil
      - if: this.kind == "platformer"
        then:
          - {knock_back: this, from: attacker, speed: speed, lift: 3, frames: 12, wait: false}
        else:
          - {knock_back: this, from: attacker, speed: speed, frames: 8, wait: false}

  blink:
    self:
      uses_visible: true                         # only in a save from the first release
    do:
      - set: self.uses_visible = false
      - while: world_frame < this.self.safe_until
        do:
          - set: this.blink_frames = 1
          - wait: 1
          - if: self.uses_visible
            then:
              - set: [this.visible = true, self.uses_visible = false]

  hold_still:
    do:
      - foreground:
          - keep_presses: hit_stop
          - wait: hit_stop
        pause: true

  # The usual end of a body: a puff of smoke, and perhaps one of its `drops`.
  vanish:
    do:
      - call: spawn("puff", this.x, this.y)
      - if: is_over_void(this) and len(this.self.footing) > 0
        then:
          - set:
              - this.x = this.self.footing[0]
              - this.y = this.self.footing[1]
      - if: len(this.self.drops) > 0 and random(1, 100) <= this.self.drop_chance
        then:
          - call: spawn(pick(this.self.drops), this.x, this.y)
      - erase

  # Hurts each foe in front, once. `reach` counts from the edge of the attacker's box.
  swing:
    params:
      damage: 1
      reach: 16
      breadth: 24
      frames: 10
      sprite: {type: sprite, value: slash}
    self:
      busy_until: 0                              # no bool, since a change of page may cut a swing short
      animation: ""                              # what the attacker showed before
      took_speed: true                           # only in a save from the first release
    do:
      - if: world_frame < self.busy_until
        then:
          - return
      - let: [speed = this.speed, lock_facing = this.lock_facing, team = own_team()]
      - set: [self.took_speed = false, self.animation = this.animation, this.brace_frames = 2]
      - call: show_swing(sprite)
      - start: outlive_swing()
      - let: {struck: {list: actor}}
      - repeat: frames
        do:
          - set: [self.busy_until = world_frame + 2, this.brace_frames = 2]
          - for: target
            in: actors_ahead(reach, breadth)
            do:
              - if: is_foe(target, team) and target not in struck
                then:
                  - call: push(struck, target)
                  - call: hurt(target, damage)
          - wait: 1
      - hide: self.swing
      - call: leave_pose("attack", self.animation)
      - set: [self.busy_until = 0, this.brace_frames = 0]
      - if: self.took_speed
        then:
          - set: [this.speed = speed, this.lock_facing = lock_facing]

  # Hides the picture of a swing that was cut short.
  outlive_swing:
    do:
      - outlast: event
      - wait_until: not exists(this) or this.brace_frames == 0
      - hide: self.swing

  show_swing:
    params: {sprite: {type: sprite}}
    do:
      - sound: swish
      - call: take_pose("attack")
      - if: sprite == ""
        then:
          - return
      - let:
          - angle = facing_angle()
          - waist = max(this.height / 2, 6)
      - show: self.swing
        sprite: ${sprite}
        anchor: center
        at: [round(9 * cos(angle)), round(9 * sin(angle)) - waist]
      - if: this.facing == "left"
        then:
          - {show: self.swing, scale_x: -1}
        else:
          - {show: self.swing, rotation: angle}

  # The actors in a box that stretches from the middle of this one to `reach` pixels in front of it.
  actors_ahead:
    params: {reach: 16, breadth: 24}
    returns: {list: actor}
    do:
      - let:
          - x = this.x
          - y = middle_y(this)
          - across = this.width / 2 + reach
          - along = this.height / 2 + reach
      - match: this.facing
        cases:
          left:
            - return: actors_in(x - across, y - breadth / 2, across, breadth)
          right:
            - return: actors_in(x, y - breadth / 2, across, breadth)
          up:
            - return: actors_in(x - breadth / 2, y - along, breadth, along)
      - return: actors_in(x - breadth / 2, y, breadth, along)

  # Each of these three sends off an event of a template at its own `speed`, and gives that event.
  # Angles are in degrees, clockwise from the right.
  shoot:
    params: {shot: {type: template}, turn: 0.0}
    returns: actor
    do:
      - return: shoot_along(shot, facing_angle() + turn)

  shoot_at:
    params: {shot: {type: template}, target: {type: actor}, turn: 0.0}
    returns: actor
    do:
      - return: shoot_along(shot, angle_to(target) + turn)

  shoot_along:
    params: {shot: {type: template}, angle: {type: real}}
    returns: actor
    do:
      - let: fired = spawn(shot, this.x, this.y)
      - set:
          - fired.y = middle_y(this) + fired.height / 2
          - fired.vx = fired.speed * cos(angle)
          - fired.vy = fired.speed * sin(angle)
          - fired.facing = directions[(round(angle / 90) % 4 + 4) % 4]
      - if: has_tag(fired, "action_shot")
        then:
          - set: [fired.self.team = own_team(), fired.self.shooter = this]
      - return: fired

  facing_angle:
    returns: real
    do:
      - return: angle_of(this.facing)

  angle_of:
    params: {way: {type: direction}}
    returns: real
    do:
      - return: 90 * find(directions, way)

  angle_to:
    params: {target: {type: actor}}
    returns: real
    do:
      - return: atan2(middle_y(target) - middle_y(this), target.x - this.x)

  middle_y:
    params: {actor: {type: actor}}
    returns: int
    do:
      - return: actor.y - actor.height / 2

  is_in_wall:
    params: {actor: {type: actor}}
    returns: bool
    do:
      - let: [column = actor.tile_x, row = middle_y(actor) / map.tile_height]
      - return: blocked(column, row) and not tile_has_tag(column, row, "low")

constants:
  directions: {list: direction, value: [right, down, left, up]}      # a quarter turn apart
