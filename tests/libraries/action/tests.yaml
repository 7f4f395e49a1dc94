tests:
  a_swing_strikes_each_foe_in_front_once:
    do:
      - let:
          - near = beside_player("dummy", 18, -6)
          - also = beside_player("dummy", 18, 6)
          - far = beside_player("dummy", 30)
          - behind = beside_player("dummy", -16)
      - press: attack
      - wait: 20
      - assert: "[near.self.hp, also.self.hp, far.self.hp, behind.self.hp] == [2, 2, 3, 3]"
      - assert: notes == ["dummy by player", "dummy by player"]
      - assert: player.self.hp == 6 and player.speed == 2 and not player.lock_facing

  a_blow_throws_back_unless_it_glances_off:
    do:
      - let: foe = beside_player("light", 18)
      - set: foe.self.shielded = true
      - press: attack
      - wait: 20
      - assert: foe.self.hp == 3 and foe.x == player.x + 18
      - set: foe.self.shielded = false
      - press: attack
      - wait: 20
      - assert: foe.self.hp == 2 and foe.x > player.x + 18 + 20

  a_touch_hurts_again_only_after_the_safe_time:
    do:
      - set: player.self.recoil = 0
      - call: beside_player("dummy")
      - wait_until: player.self.hp == 5
      - let: first = frame
      - wait_until: player.self.hp == 4
      - assert: frame - first == player.self.safe_frames

  only_a_script_hurts_during_a_message:
    do:
      - {start: action.tell("Wait."), on: player}
      - call: beside_player("dummy")
      - wait: 30
      - assert: player.self.hp == 6
      - call: action.hurt(player)
      - assert: player.self.hp == 5
      - press: ok
      - wait: player.self.safe_frames
      - assert: player.self.hp == 4

  a_swing_that_was_cut_short_does_not_stop_the_next:
    do:
      - let: knight = beside_player("knight", 20)
      - wait: 2
      - {start: action.swing(), on: knight}
      - set: [knight.self.is_angry = true, player.self.recoil = 0]
      - wait: 80
      - set: [player.x = knight.x - 20, knight.facing = "left"]
      - {start: action.swing(), on: knight}
      - assert: player.self.hp == 4

  drops_follow_their_chance:
    do:
      - call: action.hurt(beside_player("poor", 32))
      - call: action.hurt(beside_player("rich", 64))
      - wait: 1
      - assert: len(tagged("enemy")) == 0
      - call: action.walk_to(8, 2)
      - assert: action.coins == 1

  a_shot_stops_at_the_first_foe_unless_it_pierces:
    do:
      - let:
          - first = beside_player("dummy", 32)
          - second = beside_player("dummy", 64)
      - {start: action.shoot("arrow"), on: player}
      - wait: 60
      - assert: first.self.hp == 2 and second.self.hp == 3
      - {start: action.shoot("lance"), on: player}
      - wait: 60
      - assert: first.self.hp == 1 and second.self.hp == 2 and player.self.hp == 6
      - assert: len(tagged("action_shot")) == 0

  an_enemys_shot_spares_its_team:
    do:
      - let:
          - between = beside_player("dummy", 32)
          - archer = beside_player("dummy", 64)
      - {start: 'action.shoot_at("arrow", player)', on: archer}
      - wait: 40
      - assert: between.self.hp == 3 and archer.self.hp == 3 and player.self.hp == 5

  a_shot_crosses_water_but_no_wall:
    start: {map: field, at: [2, 3], facing: right}
    do:
      - let:
          - island = beside_player("dummy", 48)
          - hidden = beside_player("dummy", 80)
      - {start: action.shoot("lance"), on: player}
      - wait: 60
      - assert: island.self.hp == 2 and hidden.self.hp == 3

  hearts_heal_and_show:
    do:
      - set: player.self.hp = 1
      - call: beside_player("action.heart")
      - wait: 3
      - assert: action.hearts() == "<icon=action.heart><icon=action.half_heart><icon=action.empty_heart>"
      - call: beside_player("action.big_heart")
      - wait: 3
      - assert: player.self.hp == 8 and player.self.max_hp == 8 and shown("action.hud.hearts")
      - set: action.show_hud = false
      - while: not has_control
        do:
          - press: ok
      - wait: 1
      - assert: not shown("action.hud.hearts")

  a_pickup_speaks_and_then_runs_its_common:
    do:
      - call: beside_player("prize")
      - wait_until: window.kind == "message"
      - assert: len(notes) == 0
      - while: not has_control
        do:
          - press: ok
      - assert: notes == ["player by prize"]

  what_is_taken_stays_taken_and_health_outlasts_a_door:
    do:
      - call: action.walk_to(1, 4)
      - set: player.self.hp = 3
      - call: action.walk_to(1, 1)
      - wait_until: map.name == "locks" and has_control
      - assert: action.checkpoint_map == "locks" and player.self.hp == 3
      - {teleport: field, at: [1, 4]}
      - wait: 5
      - assert: action.coins == 1 and not exists(event("gem"))

  a_pit_costs_health_and_puts_the_hero_back:
    do:
      - while: has_control
        do:
          - hold: up
      - wait_until: has_control
      - assert: player.self.hp == 5 and player.tile_y == 2 and player.scale == 1

  a_key_opens_one_door_of_its_kind:
    start: {map: locks, at: landing, facing: left}
    do:
      - repeat: 2
        do:
          - press: ok
          - wait: 30
      - assert: action.keys.small.count == 1
      - {hold: right, frames: 60}
      - assert: action.keys.small.count == 0 and not exists(event("small"))
      - assert: exists(event("great")) and window.kind == "message"

  defeat_leads_back_to_the_checkpoint:
    start: {map: locks, at: [2, 1]}
    do:
      - call: action.walk_to(1, 1)
      - assert: notes == ["flag by player"]
      - {teleport: field, at: [5, 2]}
      - call: action.hurt(player, 99)
      - wait_until: has_control
      - assert: map.name == "locks" and player.tile_x == 1 and player.self.hp == 6

  a_gate_needs_every_switch_of_its_room:
    start: {map: rooms, at: [2, 3]}
    do:
      - call: action.walk_to(5, 3)
      - assert: not event("plate").self.pressed
      - call: action.walk_to(2, 3)
      - while: event("block").tile_x < 5
        do:
          - hold: right
      - wait: 20
      - assert: event("plate").self.pressed and event("way_out").solid
      - call: action.walk_to(3, 1)
      - call: action.walk_to(2, 1)
      - press: attack
      - wait: 5
      - assert: not event("way_out").solid
      - {teleport: rooms, at: [2, 3], reenter: true}
      - wait: 2
      - assert: not event("way_out").solid and not event("plate").self.pressed

  leaving_a_room_puts_its_blocks_and_enemies_back:
    start: {map: rooms, at: [2, 3]}
    do:
      - let: [guard = event("guard"), home = guard.x]
      - call: action.walk_to(3, 3)
      - assert: event("block").tile_x == 4 and guard.x >= home - 1 and not guard.self.awake
      - call: action.walk_to(3, 2)
      - call: action.walk_to(10, 2)
      - wait: 60
      - assert: event("block").tile_x == 3 and guard.x < home - 10
      - call: action.walk_to(8, 2)
      - assert: guard.x >= home - 1

  a_trap_holds_the_hero_until_the_room_is_clear:
    start: {map: rooms, at: [8, 2]}
    do:
      - call: action.walk_to(13, 2)
      - assert: event("trap").solid and not event("reward").visible
      - call: action.hurt(event("guard"))
      - wait: 2
      - assert: not event("trap").solid and event("reward").visible

  a_stomp_wins_and_bounces:
    start: {map: cliff, at: [8, 2]}
    do:
      - wait_until: not exists(event("beetle"))
      - assert: player.vy < 0 and player.self.hp == 6

  a_side_hit_loses:
    start: {map: cliff, at: [6, 4]}
    do:
      - wait_until: player.self.hp == 5
      - assert: player.knocked_back and player.vx < 0 and exists(event("beetle"))

  falling_out_leads_back_to_firm_ground:
    start: {map: cliff, at: [1, 4]}
    do:
      - call: action.run_to(4)
      - wait_until: player.self.hp == 5 and has_control
      - wait: 30
      - assert: player.on_ground and player.tile_x == 2
      - call: action.jump_to(5)
      - assert: player.on_ground and player.tile_x == 5

  a_spring_throws_higher_than_a_jump:
    start: {map: cliff, at: [0, 3]}
    timeout: 60
    do:
      - wait_until: player.y < 0

  a_swing_holds_the_hero_and_leaves_what_scripts_change:
    do:
      - set: player.sprite = "fencer"
      - set: player.animation = "carry"
      - press: attack
      - let: y = player.y
      - set: [player.speed *= 2, player.lock_facing = true]
      - {hold: down, frames: 5}
      - assert: player.y == y and player.animation == "attack"
      - wait: 10
      - assert: player.speed == 4 and player.lock_facing and player.animation == "carry"
      - press: attack
      - set: [player.speed = 0, player.animation = "cheer"]
      - wait: 20
      - assert: player.speed == 0 and player.animation == "cheer"

  a_long_pause_does_not_let_a_second_swing_begin:
    do:
      - let: foe = beside_player("dummy", 18)
      - press: attack
      - call: pause_for(100)
      - {start: action.swing(), on: player}
      - assert: foe.self.hp == 2

  blinking_leaves_a_hidden_hero_hidden:
    do:
      - call: action.hurt(player)
      - wait: 4
      - assert: player.blink_frames > 0
      - set: player.visible = false
      - wait: 80
      - assert: not player.visible and player.blink_frames == 0

  a_pause_keeps_safe_frames:
    do:
      - call: action.hurt(player)
      - call: pause_for(200)
      - wait: 69
      - assert: not action.hurt(player)
      - wait: 1
      - assert: action.hurt(player)

  on_hurt_and_on_defeat_run_to_their_ends:
    do:
      - let: boss = beside_player("boss", 48)
      - call: action.hurt(boss)
      - wait: 20
      - call: action.hurt(boss)
      - wait: 3
      - save: 1
      - load: 1
      - wait: 40
      - assert: notes == ["raged", "gone", "arrived"]

  on_hurt_ends_with_its_body_and_on_defeat_with_its_map:
    do:
      - let: boss = beside_player("boss", 48)
      - call: action.hurt(boss)
      - wait: 2
      - call: action.hurt(boss)
      - {teleport: gorge, at: [0, 0]}
      - wait: 40
      - assert: len(notes) == 0 and map.name == "gorge"

  the_hero_is_the_attacker_in_a_stomp:
    start: {map: cliff, at: [8, 2]}
    do:
      - set: [event("beetle").self.hp = 2, event("beetle").self.on_hurt = take_note]
      - wait_until: len(notes) > 0
      - assert: notes == ["beetle by player"] and not event("beetle").knocked_back

  a_chest_opens_from_every_side:
    start: {map: gorge, at: [8, 2]}
    do:
      - for: way
        in: action.directions
        do:
          - let: angle = action.angle_of(way)
          - let: chest = beside_player("coin_chest", round(16 * cos(angle)), round(16 * sin(angle)))
          - set: player.facing = way
          - wait: 2
          - press: ok
          - wait: 40
          - erase: chest
      - assert: action.coins == 4

  chasers_go_round_a_pit:
    start: {map: gorge, at: [1, 1]}
    timeout: 1500
    do:
      - for: kind
        in: ["walker", "stepper"]
        do:
          - let: foe = spawn(kind, 136, 32)
          - while: distance(foe, player) > 24
            do:
              - assert: not stands_on(foe, "pit")
              - wait: 1
          - erase: foe

  a_pacer_turns_at_a_pit_and_a_flyer_crosses:
    start: {map: gorge, at: [1, 1]}
    do:
      - let: pacer = spawn("pacer", 120, 48)
      - let: flyer = spawn("flyer", 136, 32)
      - wait: 55
      - assert: pacer.facing == "right" and pacer.left >= 96 and stands_on(flyer, "pit")

  a_scripts_own_speed_carries_an_enemy_over_a_pit:
    start: {map: gorge, at: [1, 4]}
    do:
      - let: bat = spawn("light", 120, 32)
      - set: bat.vx = -2
      - wait: 20
      - set: bat.vx = 0
      - wait: 20
      - assert: exists(bat) and stands_on(bat, "pit")

  an_enemy_that_is_thrown_into_a_pit_falls_and_leaves_its_drop_on_the_edge:
    start: {map: gorge, at: [2, 2], facing: right}
    do:
      - let: foe = beside_player("hoarder", 18)
      - press: attack
      - wait: 20
      - assert: not exists(foe) and not stands_on(event("action.key"), "pit")

  an_enemy_that_drops_out_of_the_map_is_beaten:
    start: {map: cliff, at: [1, 4]}
    do:
      - let: foe = spawn("lemming", 88, 80)
      - wait: 120
      - assert: not exists(foe)

  a_block_stops_at_a_pit_and_falls_with_its_floor:
    start: {map: gorge, at: [1, 0]}
    do:
      - {hold: right, frames: 120}
      - assert: event("crate").tile_x == 3
      - {set_tile: _, at: [3, 0]}
      - wait: 2
      - assert: not exists(event("crate"))

  a_bridge_that_falls_leads_back_the_way_that_the_hero_came:
    start: {map: gorge, at: [0, 4]}
    do:
      - call: action.walk_to(7, 4)
      - for: column
        from: 3
        to: 7
        do:
          - {set_tile: _, at: [column, 4]}
      - wait: 200
      - assert: player.self.hp == 5 and player.tile_x == 2 and player.tile_y == 4

  arriving_over_a_pit_costs_one_fall:
    start: {map: gorge, at: [4, 1]}
    do:
      - wait: 200
      - assert: player.self.hp == 5 and player.tile_x == 3

  a_platformer_is_not_put_back_on_ground_that_has_gone:
    start: {map: cliff, at: [2, 4]}
    do:
      - wait: 5
      - {set_tile: ".", at: [2, 5]}
      - wait: 300
      - assert: player.self.hp == 5 and player.on_ground

  a_hero_who_is_thrown_into_a_pit_falls_once:
    start: {map: gorge, at: [3, 2]}
    do:
      - wait: 2
      - {knock_back: player, direction: right, frames: 30}
      - wait: 200
      - assert: player.self.hp == 5

  a_press_crushes_once:
    start: {map: gorge, at: [0, 2]}
    do:
      - let: press = beside_player("press", 24)
      - {move: press, route: [left], forever: true, patience: 1000}
      - wait: 300
      - assert: player.self.hp == 5

  walking_does_not_try_to_go_round_the_side_of_the_map:
    start: {map: gorge, at: [9, 3]}
    timeout: 300
    do:
      - call: action.walk_to(0, 4)
