# What comes of walking: statuses wear on, and battles start.

library: rpg

commons:
  watch_steps:
    trigger: parallel
    static:
      x: 0                                       # the cell that was last counted
      y: 0
    do:
      - wait_until: is_between_steps() and (player.tile_x != x or player.tile_y != y)
      - set: [x = player.tile_x, y = player.tile_y]
      - if: has_control and len(party) > 0
        then:
          - call: count_step()
          - call: risk_battle()

  count_step:
    static: {steps: 0}
    do:
      - set: steps += 1
      - if: steps_per_turn <= 0 or steps < steps_per_turn
        then:
          - return
      - set: steps = 0
      - for: hero
        in: standing(party)
        do:
          - for: status
            in: hero.statuses
            do:
              - call: wear_down_on_map(hero, status)

  # Unlike a turn of a battle, it never takes the last HP.
  wear_down_on_map:
    params:
      hero: {type: fighters}
      status: {type: statuses}
    do:
      - let: before = hero.hp
      - set: hero.hp = clamp(hero.hp - hp_loss(hero, status), 1, hero.max_hp)
      - if: hero.hp < before
        then:
          - {sound: hit, volume: 50}
          - {flash: "${alarm_color}", on: player, frames: 20, wait: false}
      - if: status.turns == 1 and not status.silent
        then:
          - call: ui.notice(farewell(hero, status))
      - call: count_turn(hero, status)

  risk_battle:
    static:
      danger: 0.0                                # a battle comes when it reaches `calm`
      calm: 1.0
    do:
      - let: region = region_here()
      - if: region == none or not encounters
        then:
          - return
      - set: danger += 1.0 / region.self.steps
      - if: danger >= calm
        then:
          - set: danger = 0
          - set: calm = random(50, 150) / 100.0
          - call: battle(pick(region.self.troops), region.self.backdrop)

  is_between_steps:
    returns: bool
    do:
      - if: player.kind != "grid"
        then:
          - return: true
      - return: player.x % map.tile_width == map.tile_width / 2 and player.y % map.tile_height == 0

  region_here:
    returns: actor
    do:
      - let: found = none
      - for: region
        in: tagged("rpg_region")
        do:
          - if: region.self.whole_map or overlaps(region, player)
            then:
              - set: found = region
      - return: found
