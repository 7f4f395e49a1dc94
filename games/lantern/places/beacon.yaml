# The dungeon: stones to push onto plates, braziers to light in order, and the boss.

variables:
  hall_open: false
  sunroom_open: false
  braziers_lit: {value: 0, lasts: visit}

templates:
  stone:
    sprite: stone
    solid: true
    tags: [stone]
    movement: {kind: grid, pushable: true}

  gate:
    sprite: gate
    solid: true
    on_action:
      - say: The bars do not budge.

  brazier:
    sprite: brazier
    solid: true
    tags: [brazier]
    self: {turn: 0}                    # how many must be lit before it
    on_start:
      - if: sunroom_open
        then:
          - set: this.animation = "lit"
    on_action:
      - if: this.animation == "lit"
        then:
          - return
      - sound: whoosh
      - set: this.animation = "lit"
      - wait: 20
      - if: self.turn != braziers_lit
        then:
          - call: snuff_the_braziers()
          - return
      - set: braziers_lit += 1
      - if: braziers_lit == len(tagged("brazier"))
        then:
          - call: raise_the_gate()
          - set: sunroom_open = true

  cocoon:
    sprite: cocoon
    solid: true
    tags: [cocoon]
    on_action:
      - say: It is cold, and very still.

commons:
  raise_the_gate:
    do:
      - sound: rumble
      - {shake: 3, frames: 30}
      - sound: solved

  snuff_the_braziers:
    do:
      - sound: ui.refuse
      - set: braziers_lit = 0
      - for: brazier
        in: tagged("brazier")
        do:
          - set: brazier.animation = ""
      - say: A draught puts every flame out.

  stones_on_plates:
    returns: int
    do:
      - let: count = 0
      - for: stone
        in: tagged("stone")
        do:
          - if: stands_on(stone, "plate") and not stone.moving
            then:
              - set: count += 1
      - return: count

  share_the_flame:
    do:
      - music: none
      - queen: Take it, then. The frost came early, and my children would not wake. I only wanted them warm.
      - bram: Mina, if we take it, they'll freeze. If we don't, we will.
      - mina: Bram, what happens when you light one candle from another?
      - call: ui.emote(rpg.follower_of(bram), "...", 70)
      - bram: You get... oh. You get two candles.
      - music: theme
      - for: cocoon
        in: tagged("cocoon")
        do:
          - {sound: whoosh, volume: 50}
          - set: cocoon.animation = "warm"
          - wait: 25
      - {tint: "#ffd8b0", frames: 60}
      - for: cocoon
        in: tagged("cocoon")
        do:
          - sound: rpg.relief
          - call: spawn("mothling", cocoon.x, cocoon.y)
          - {erase: cocoon, frames: 20}
          - wait: 20
      - queen: I did not know that it could be asked for.
      - mina: Next time, knock.

maps:
  hall:
    title: The Old Beacon
    file: maps/hall.tmx
    music: stairwell
    events:
      halls: {template: rpg.region, self: {troops: [bats, flock, warden], steps: 14}}
      exit: {template: rpg.door, self: {map: moor, at: tower_steps}}
      stairs: {template: rpg.door, self: {map: sunroom, at: entrance}}
      west_chest: {template: rpg.chest, self: {item: pole}}
      east_chest: {template: rpg.chest, self: {item: bun, count: 3}}
      plaque:
        template: rpg.sign
        sprite: plaque
        self: {text: "Three stones want to go home. If you muddle them, ring the bell."}

      gate:
        template: gate
        when: not hall_open
        parallel:
          - let: before = stones_on_plates()
          - wait_until: stones_on_plates() != before
          - if: stones_on_plates() > before
            then:
              - sound: click
          - if: stones_on_plates() == len(tagged("stone"))
            then:
              - foreground:
                  - call: raise_the_gate()
                  - set: hall_open = true

      bell:
        sprite: bell
        solid: true
        on_action:
          - sound: chime
          - {fade: "${ui.ink}", frames: 20}
          - {teleport: hall, at: foot, facing: up, reenter: true}
          - {fade: clear, frames: 20}

  sunroom:
    title: The Sun Room
    file: maps/sunroom.tmx
    music: stairwell
    events:
      exit: {template: rpg.door, self: {map: hall, at: landing}}
      stairs: {template: rpg.door, self: {map: roof, at: entrance}}
      chest: {template: rpg.chest, self: {item: feather}}
      gate: {template: gate, when: not sunroom_open}
      east: {template: brazier, self: {turn: 0}}
      south: {template: brazier, self: {turn: 1}}
      west: {template: brazier, self: {turn: 2}}
      north: {template: brazier, self: {turn: 3}}
      plaque:
        template: rpg.sign
        sprite: plaque
        self: {text: "Light the sun's road: where it wakes, where it stands at noon, where it sleeps, and where it never goes."}

      spring:
        sprite: spring
        solid: true
        on_action:
          - sound: rpg.relief
          - call: rpg.rest()
          - {flash: "#88cce0", frames: 20}
          - call: ui.autosave()
          - say: The rainwater is sweet. You are rested, and the game is saved.

  roof:
    title: The Beacon's Crown
    file: maps/roof.tmx
    music: none
    camera: fixed
    events:
      exit: {template: rpg.door, self: {map: sunroom, at: landing}}
      queen:
        sprite: small_queen
        solid: true
        on_player_touch: &meeting
          - mina: That flame is ours. Give it back!
          - queen: Not one step nearer, little lamplighter.
          - let: outcome = rpg.battle(rpg.troops.queen)
          - if: outcome == "won"
            then:
              - call: share_the_flame()
              - call: ending()
        on_action: *meeting
