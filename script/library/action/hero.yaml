# The player's part: hearts and checkpoints. A game says `player: {template: action.hero}`.

library: action

variables:
  checkpoint_map: {type: map}                    # where `respawn` leads
  checkpoint_x: 0                                # a cell
  checkpoint_y: 0

templates:
  hero:
    template: body
    tags: [action_hero]
    self:
      hp: {value: 6, lasts: game}
      max_hp: {type: int, value: 6}
      team: hero
      safe_frames: 70
      recoil: 2.5
      hurt_sound: ouch
      defeat_sound: faint
      on_defeat: respawn
    rules:
      - {require: self.hp <= self.max_hp, else: "`hp` cannot be above `max_hp`"}
      - {require: hp_per_heart > 0, else: "`action.hp_per_heart` must be at least 1"}
      - {require: fall_damage >= 0, else: "`action.fall_damage` cannot be below 0"}

  checkpoint:
    sprite: checkpoint
    hits: [player]
    self:
      heals: true
      reached: false
      on_reach: {type: vanish}                   # a common
    rules:
      - require: has_tag(player, "action_hero")
        else: "this needs `template: action.hero` under `player`"
    on_start:
      look:
        - if: self.reached
          then:
            - call: take_pose("reached")
    on_hit:
      touch:
        - if: self.heals
          then:
            - call: heal(player.self.max_hp)
        - if: self.reached and is_checkpoint(this)
          then:
            - return
        - set: self.reached = true
        - call: set_checkpoint(this)
        - call: take_pose("reached")
        - sound: reached
        - if: self.on_reach != none
          then:
            - outlast: event
            - call: self.on_reach()

  # Throws up a platformer who lands on it.
  spring:
    sprite: spring
    box: [12, 8]
    hits: [player]
    self: {lift: 10.0}
    rules:
      - {require: self.lift > 0, else: "`lift` must be above 0"}
    on_hit:
      touch:
        - if: side == "up"
          then:
            - set: player.vy = -self.lift
            - sound: boing
            - call: take_pose("bounce")
            - wait: 10
            - call: leave_pose("bounce")

commons:
  heal:
    params: {amount: {type: int}}
    do:
      - set: player.self.hp = min(player.self.hp + amount, player.self.max_hp)

  set_checkpoint:
    params: {place: {type: actor}}
    do:
      - set: [checkpoint_map = map.name, checkpoint_x = place.tile_x, checkpoint_y = place.tile_y]

  is_checkpoint:
    params: {place: {type: actor}}
    returns: bool
    do:
      - return: checkpoint_map == map.name and checkpoint_x == place.tile_x and checkpoint_y == place.tile_y

  # Back to the last checkpoint with full health, on a map whose enemies are back too.
  respawn:
    do:
      - foreground:
          - {fade: "${ink}", frames: 16}
          - {teleport: "${checkpoint_map}", at: [checkpoint_x, checkpoint_y], reenter: true}
          - call: heal(player.self.max_hp)
          - set: [player.visible = true, player.self.safe_until = 0, watch_footing.firm_map = ""]
          - call: draw_hud()
          - {fade: clear, frames: 16, wait: false}
        pause: true

  keep_hud:
    trigger: parallel
    when: has_tag(player, "action_hero")
    do:
      - call: draw_hud()

  draw_hud:
    do:
      - if: not show_hud
        then:
          - hide: action.hud
          - return
      - let: margin = max(text_size() / 3, 4)
      - let: right = screen.width - margin
      - if: coins > 0
        then:
          - show: action.hud.coins
            text: ${coins}
            outline: ${ink}
            anchor: top_right
            at: [right, margin / 2]
            layer: 10
          - set: right -= picture_width("action.hud.coins") + margin * 3 / 2
        else:
          - hide: action.hud.coins
      - let: scale = icon_scale("<icon=action.coin>")
      - show: action.hud.purse
        text: ${markup(purse())}
        size: 12
        scale: scale
        anchor: top_right
        at: [right, margin / 2]
        layer: 10
      - set: right -= picture_width("action.hud.purse") * scale
      - set: scale = icon_scale("<icon=action.heart>")
      - show: action.hud.hearts
        text: ${markup(hearts())}
        size: 12
        scale: scale
        at: [margin, margin / 2]
        width: max((right - 2 * margin) / scale, 1)
        layer: 10

  # Small icons grow by a whole number, to about the size of the letters.
  icon_scale:
    params: {icon: ""}
    returns: int
    do:
      - return: max(text_size() / max(text_width(icon), 10), 1)

  hearts:
    returns: text
    do:
      - let: icons = ""
      - for: below
        from: 0
        to: player.self.max_hp - 1
        step: hp_per_heart
        do:
          - if: player.self.hp >= min(below + hp_per_heart, player.self.max_hp)
            then:
              - set: icons += "<icon=action.heart>"
          - elif: player.self.hp > below
            then:
              - set: icons += "<icon=action.half_heart>"
          - else:
              - set: icons += "<icon=action.empty_heart>"
      - return: icons

  # The keys that the hero has, and the coin that stands before the number.
  purse:
    returns: text
    do:
      - let: icons = ""
      - for: kind
        in: keys
        do:
          - repeat: kind.count
            do:
              - set: icons += format("<icon=${kind.sprite}>")
      - if: coins > 0
        then:
          - set: icons += " <icon=action.coin>"
      - return: icons

  # A game's own sprite need not have the library's animations.
  take_pose:
    params: {animation: {type: text}}
    do:
      - if: animation == "" or has_animation(this, animation)
        then:
          - set: this.animation = animation

  # Goes back to an earlier animation, unless a script has chosen another meanwhile.
  leave_pose:
    params: {animation: {type: text}, before: ""}
    do:
      - if: this.animation == animation
        then:
          - set: this.animation = ""
          - if: before != animation
            then:
              - call: take_pose(before)
