# What hurts the hero. A game gives each a sprite, and any scripts of its own:
#
#   slime: {template: action.chaser, sprite: slime, self: {hp: 2, drops: [action.heart]}}

library: action

templates:
  enemy:
    template: body
    tags: [enemy, action_enemy]
    box: [12, 12]
    hits: [player]
    self:
      damage: {type: int, value: 1}              # of its touch
      stompable: {type: bool, value: false}
      awake: {value: false, lasts: visit}        # it is in view, or in the hero's room
      waking_kind: {value: "", lasts: visit}     # how it moves when it is awake
      home: {list: int, lasts: visit}            # the map pixel where it began
    rules:
      - &needs_hero
        require: has_tag(player, "action_hero")
        else: "this needs `template: action.hero` under `player`"
      - &harms {require: self.damage >= 0, else: "`damage` cannot be below 0"}
    on_hit:
      touch:
        - &only_the_hero {if: other != player, then: [return]}       # a game may add to `hits`
        - if: self.stompable and side == "up" and player.kind == "platformer"
          then:
            - set: player.vy = -0.8 * player.jump_speed
            - if: held("jump")
              then:
                - jump: player
            - {start: stomp(), on: player}
          else:
            - call: hurt_by_touch()

  patroller:
    template: enemy
    facing: left
    movement: {behavior: pace, speed: 0.5}

  chaser:
    template: enemy
    movement: {behavior: chase, speed: 0.6, range: 6}

  stompable:
    template: patroller
    movement: platformer
    self: {stompable: true}

  # It hurts, and cannot be hurt: spikes, or a flame.
  hazard:
    box: [12, 6]
    hits: [player]
    self: {damage: 1}
    rules: [*needs_hero, *harms]
    on_hit:
      touch:
        - *only_the_hero
        - call: hurt_by_touch()

  # A bush or a pot.
  breakable:
    template: body
    solid: true
    self: {recoil: 0}

commons:
  # Runs on the player, who is the attacker. `other` is the enemy, which is not thrown back.
  stomp:
    static: {target: none}
    do:
      - set: target = other
      - call: hurt(other)
      - set: target = none

  # A hero who stays in touch is hurt again as soon as that is possible.
  hurt_by_touch:
    do:
      - loop:
          - let: is_alive = not has_tag(this, "action_body") or this.self.hp > 0
          - if: is_alive and this.self.damage > 0 and is_foe(player, own_team())
            then:
              - call: hurt(player, this.self.damage)
          - wait: 1
          - if: player not in touching(this, "player")
            then:
              - return

  # Enemies stand still until the hero comes upon them.
  watch_enemies:
    trigger: parallel
    do:
      - for: enemy
        in: tagged("action_enemy")
        do:
          - if: len(enemy.self.home) == 0
            then:
              - set: enemy.self.home = [enemy.x, enemy.y]
          - if: camera.mode == "rooms"
            then:
              - call: keep_in_room(enemy)
          - call: set_awake(enemy, on_screen(enemy) and same_room(enemy, player))

  set_awake:
    params: {enemy: {type: actor}, awake: true}
    do:
      - set: enemy.self.awake = awake
      - if: not awake and enemy.kind != "none"
        then:
          - set: [enemy.self.waking_kind = enemy.kind, enemy.kind = "none"]
      - elif: awake and enemy.self.waking_kind != ""
        then:
          - if: enemy.kind == "none"
            then:
              - set: enemy.kind = enemy.self.waking_kind
          - set: enemy.self.waking_kind = ""

  # Out of sight it goes home, so that it never lies in wait in a doorway.
  keep_in_room:
    params: {enemy: {type: actor}}
    do:
      - let: home = enemy.self.home
      - if: not on_screen(enemy) and enemy.behavior != "patrol"
        then:
          - set:
              - enemy.x = home[0]
              - enemy.y = home[1]
              - enemy.self.footing = []
          - return
      - let:
          - left = home[0] / screen.width * screen.width
          - top = (home[1] - 1) / screen.height * screen.height
          - dx = max(left - enemy.left, 0) + min(left + screen.width - enemy.right, 0)
          - dy = max(top - enemy.top, 0) + min(top + screen.height - enemy.bottom, 0)
      - if: dx != 0 or (dy != 0 and enemy.kind != "platformer")
        then:
          - set: [enemy.x += dx, enemy.y += dy]
          - set: enemy.facing = directions[(round(atan2(dy, dx) / 90) + 4) % 4]
