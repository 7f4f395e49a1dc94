# Each test starts a new game, presses buttons as a player would, and checks what happened.

commons:
  begin_round:
    do:
      - press: ok
      - wait_until: phase == phases.play

  # Runs to the left or the right, jumping all the way, until the hero is near that cell.
  hop_to:
    params: {column: 0}
    do:
      - while: abs(player.tile_x - column) > 2
        do:
          - if: player.tile_x < column
            then:
              - {hold: [right, jump], frames: 20}
              - {hold: right, frames: 5}
            else:
              - {hold: [left, jump], frames: 20}
              - {hold: left, frames: 5}

  wait_for_the_menu:
    do:
      - wait_until: phase == phases.result
      - wait: 200

tests:
  the_title_waits:
    do:
      - {hold: right, frames: 120}
      - assert: phase == phases.title and player.tile_x == 8

  a_berry_counts_once:
    do:
      - call: begin_round()
      - let: berries = len(tagged("berry"))
      - {hold: right, frames: 30}
      - wait: 60
      - assert: score == 1 and len(tagged("berry")) == berries - 1

  berries_count_while_the_map_is_scrolled:
    do:
      - call: begin_round()
      - {teleport: meadow, at: [78, 7]}
      - wait: 10
      - assert: camera.x > screen.width and score == 1
      - {hold: left, frames: 8}
      - assert: score == 11 and not exists(event("cloudberry_77_7"))
      - assert: exists(event("strawberry_75_7"))

  the_hero_grows_at_each_threshold:
    do:
      - call: begin_round()
      - for: body
        in: [sizes.youngster, sizes.wolf]
        do:
          - set: score = body.score - 1
          - wait: 2
          - assert: size != body
          - while: score < body.score
            do:
              - hold: right
          - wait: 1
          - assert: size == body and player.sprite == body.id and player.height == body.height

  a_grown_wolf_gets_through_both_ways:
    do:
      - call: begin_round()
      - set: score = sizes.wolf.score
      - call: hop_to(map.width - 2)
      - call: hop_to(2)
      - assert: phase == phases.play

  a_mushroom_reaches_the_high_planks:
    do:
      - call: begin_round()
      - {teleport: meadow, at: [43, 14]}
      - wait_until: player.vy < 0
      - {hold: right, frames: 35}
      - wait_until: player.on_ground
      - assert: player.tile_y == 8

  a_hedgehog_throws_the_hero_back:
    do:
      - call: begin_round()
      - {teleport: meadow, at: [29, 16]}
      - while: not player.knocked_back
        do:
          - hold: right
      - assert: player.vx < 0 and player.tile_x < 35

  a_round_ends_and_can_be_played_again:
    do:
      - call: begin_round()
      - let: [began = frame, berries = len(tagged("berry"))]
      - call: hop_to(100)
      - wait_until: phase == phases.result
      - assert: (frame - began) / 60 == round_seconds
      - call: wait_for_the_menu()
      - assert: shown("result") and size != sizes.cub and best == score
      - call: begin_round()
      - assert: score == 0 and seconds_left == round_seconds and size == sizes.cub
      - assert: player.tile_x == 8 and len(tagged("berry")) == berries

  a_worse_round_keeps_the_best_score:
    do:
      - call: begin_round()
      - call: hop_to(40)
      - call: wait_for_the_menu()
      - let: first = score
      - call: begin_round()
      - call: wait_for_the_menu()
      - assert: score < first and best == first
