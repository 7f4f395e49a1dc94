# The first test plays the whole game by buttons.

commons:
  # Runs to a column, and jumps at whatever is in the way.
  run:
    params: {column: 0}
    do:
      - let: [x = column * 16 + 8, here = map.name]
      - while: map.name == here and has_control and abs(x - player.x) > 3
        do:
          - let: way = sign(x - player.x)
          - if: player.on_ground and len(actors_in(player.x + way * 20 - 12, player.top - 8, 24, 22, "enemy")) > 0
            then:
              - call: action.jump_to(player.tile_x + way * min(3, abs(column - player.tile_x)))
            else:
              - call: action.step_toward(x, action.middle_y(player))

  # Runs to one column, and jumps to each of the others in turn.
  leap:
    params: {columns: {list: int}}
    do:
      - call: run(remove(columns, 0))
      - for: column
        in: columns
        do:
          - call: action.jump_to(column)

  climb:
    params: {column: 0}
    do:
      - call: run(column)
      - wait: 10
      - {hold: up, frames: 4}
      - while: player.pose == "climb" and has_control
        do:
          - hold: up

  # Waits until a lift has just come to one cell, jumps on, and stays until it is at another.
  ride:
    params: {name: "", from: {list: int}, to: {list: int}}
    do:
      - let: lift = event(name)
      - wait_until: lift.moving
      - wait_until: not lift.moving and [lift.tile_x, lift.tile_y] == from
      - call: action.jump_to(from[0])
      - wait_until: not lift.moving and [lift.tile_x, lift.tile_y] == to

  # Jumps on a spring, and steers for a column.
  bounce:
    params: {spring: 0, column: 0}
    do:
      - call: run(spring - 2)
      - {hold: [right, jump], frames: 4}
      - while: player.vy > -6
        do:
          - call: action.step_toward(spring * 16 + 8 - round(player.vx * 4), action.middle_y(player))
      - wait: 6
      - call: action.jump_to(column)

  begin:
    do:
      - call: ui.choose("New game")
      - call: ui.read_on()

  cross_the_foothills:
    do:
      - call: leap([31, 34])
      - call: climb(43)
      - call: run(62)
      - call: ride("ferry", [64, 11], [69, 11])
      - call: action.jump_to(72)
      - call: bounce(77, 80)
      - call: leap([84, 88])
      - call: leap([89, 93])
      - call: run(103)
      - call: ui.read_on()

  climb_the_cliffs:
    do:
      - call: leap([7, 9])
      - call: leap([10, 13])
      - call: leap([14, 17])
      - call: climb(27)
      - call: run(21)
      - call: ride("ferry", [18, 25], [9, 25])
      - call: action.jump_to(6)
      - call: run(3)
      - call: ride("hoist", [1, 24], [1, 18])
      - call: action.jump_to(4)
      - call: leap([5, 9])
      - call: leap([14, 17, 20, 23])
      - call: bounce(28, 26)
      - call: leap([25, 22])
      - call: leap([12, 9])
      - call: climb(3)
      - call: ui.read_on()

  reach_the_peak:
    do:
      - call: leap([17, 20])
      - call: leap([33, 36, 39, 42, 45])
      - call: run(50)
      - call: ride("hoist", [53, 16], [53, 12])
      - call: action.jump_to(56)
      - call: leap([57, 60])
      - call: leap([63, 67])
      - call: run(69)
      - call: ride("ferry", [72, 12], [79, 12])
      - call: action.jump_to(82)
      - call: leap([84, 87])
      - call: run(100)

tests:
  from_the_title_to_the_ending:
    do:
      - call: begin()
      - call: cross_the_foothills()
      - assert: map.name == "cliffs"
      - call: climb_the_cliffs()
      - assert: map.name == "peak"
      - call: reach_the_peak()
      - while: not shown("ui.credits.end")
        do:
          - press: ok
      - assert: event("yeti").animation == "glad" and tumbles == 0

  the_last_fall_leads_back_to_the_flag:
    start: {map: foothills, at: [72, 10]}
    do:
      - call: begin()
      - while: player.self.hp > 0
        do:
          - hold: left
      - call: ui.choose("Try again")
      - call: ui.read_on()
      - assert: player.tile_x == 72 and player.self.hp == 3 and tumbles == 1 and has_save(0)

  wall_jumps_lead_out_of_the_chasm:
    start: {map: foothills, at: [83, 5]}
    timeout: 900
    do:
      - call: begin()
      - while: player.wall_side != "right"
        do:
          - hold: right
      - wait: 8
      - assert: player.tile_x == 87 and player.tile_y > 8
      - while: not player.on_ground
        do:
          - if: player.wall_side == "right"
            then:
              - {hold: [left, jump], frames: 20}
            else:
              - {hold: [right, jump], frames: 20}
          - wait: 1
          - wait_until: player.wall_side != "" or player.on_ground
      - assert: player.tile_y <= 5 and player.self.hp == 3

  the_planks_lead_to_a_heart:
    start: {map: foothills, at: [35, 11]}
    do:
      - call: begin()
      - call: leap([35, 37, 38, 35])
      - call: run(34)
      - call: ui.read_on()
      - assert: player.self.max_hp == 4

  the_ending_counts_every_coin:
    do:
      - call: begin()
      - let: coins = len(tagged("coin"))
      - for: stage
        in: '["cliffs", "peak"]'
        do:
          - call: action.travel(stage, "foot")
          - set: coins += len(tagged("coin"))
      - assert: coins == all_coins
