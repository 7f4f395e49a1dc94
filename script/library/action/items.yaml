# Things to pick up. One that is placed on a map stays taken.

library: action

templates:
  pickup:
    when: not self.taken
    box: [10, 10]
    hits: [player]
    self:
      hp: 0
      max_hp: 0
      coins: 0
      key: {type: keys}
      sound: {type: sound, value: chime}
      text: {value: "", translate: true}         # said as the hero holds it up
      on_take: {type: vanish}                    # a common, run as the player's script
      taken: false
    rules:
      - require: has_tag(player, "action_hero")
        else: "this needs `template: action.hero` under `player`"
      - require: self.hp >= 0 and self.max_hp >= 0 and self.coins >= 0
        else: a pickup cannot give less than nothing
    on_hit:
      touch:
        - set: self.taken = true
        - {start: receive(), on: player}
        - erase

  heart: {template: pickup, sprite: heart, self: {hp: 2, sound: mend}}
  coin: {template: pickup, sprite: coin, self: {coins: 1}}
  key: {template: pickup, sprite: key, self: {key: small, sound: treasure}}

  big_heart:
    template: pickup
    sprite: big_heart
    self: {max_hp: 2, hp: 999, sound: treasure, text: You have one more heart!}

  chest:
    sprite: chest
    solid: true
    self:
      holds: {type: template}
      appears_when: {type: enemies_beaten}       # a common; with none, it is there at once
      appeared: false
      opened: false
      prize_layer: with                          # the prize's own, while it rises over all else
    rules:
      - {require: self.holds != "", else: "a chest `holds` a template, such as `action.key`"}
    on_start:
      look:
        - if: self.opened
          then:
            - call: take_pose("open")
        - if: self.appears_when == none or self.appeared
          then:
            - return
        - set: [this.visible = false, this.solid = false]
        - call: wait_in_room(self.appears_when)
        - wait_until: not overlaps(this, player)
        - set: [self.appeared = true, this.visible = true, this.solid = true]
        - call: spawn("puff", this.x, this.y)
        - sound: reached
    on_action:
      - if: self.opened or not this.visible
        then:
          - return
      - set: self.opened = true
      - call: take_pose("open")
      - sound: click
      - let: prize = spawn(self.holds, this.x, this.top + 4)
      - set: [self.prize_layer = prize.layer, prize.layer = "above"]
      - repeat: 12
        do:
          - if: exists(prize)                    # it may rise into the hero's hands
            then:
              - set: prize.y -= 1
          - wait: 1
      - wait: 12
      - if: exists(prize)
        then:
          - set: [prize.x = player.x, prize.y = player.y, prize.layer = self.prize_layer]

commons:
  # Runs on the player. `other` is the pickup.
  receive:
    do:
      - set: [player.self.max_hp += other.self.max_hp, coins += other.self.coins]
      - call: heal(other.self.hp)
      - if: other.self.key != none
        then:
          - set: other.self.key.count += 1
      - sound: ${other.self.sound}
      - if: other.self.text != ""
        then:
          - call: hold_up(other.sprite, other.self.text)
      - if: other.self.on_take != none
        then:
          - call: other.self.on_take()

  hold_up:
    params:
      sprite: {type: text}
      words: {type: text, translate: true}
    do:
      - foreground:
          - call: draw_hud()
          - if: sprite != "" and "#" not in sprite               # a plain box has no picture
            then:
              - {show: action.prize, sprite: "${sprite}", on: player, anchor: bottom, at: [0, -10]}
              - {show: action.prize, at: [0, -20], frames: 20, ease: out}
          - call: tell(words)
          - hide: action.prize
        pause: true

  # Says something where it does not cover the hero.
  tell:
    params: {words: {type: text, translate: true}}
    do:
      - if: player.screen_y > screen.height * 3 / 5
        then:
          - {say: "${markup(words)}", position: top}
        else:
          - say: ${markup(words)}
