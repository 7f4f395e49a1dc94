# `wolfling test games/wander` plays each of these from a new game.
tests:
  the_map_is_21_by_20:
    do:
      - assert: map.width == 21 and map.height == 20
  one_step_is_16_pixels:
    do:
      - let: before = player.x
      - press: right
      - wait_until: not player.moving
      - assert: player.x == before + 16
  a_tree_blocks:
    start: {map: wood, at: [9, 8]}
    do:
      - hold: down
        frames: 30
      - assert: player.tile_x == 9 and player.tile_y == 8
  a_2_turns_down_to_left:
    start: {map: wood, at: [8, 8]}
    do:
      - press: down
      - wait_until: not player.moving
      - assert: player.tile_x == 7 and player.tile_y == 8
  a_3_turns_down_to_right:
    start: {map: wood, at: [10, 8]}
    do:
      - press: down
      - wait_until: not player.moving
      - assert: player.tile_x == 11 and player.tile_y == 8
  the_walker_stays_centred_up_to_the_edge:
    start: {map: wood, at: [8, 11]}
    do:
      - repeat: 70
        do:
          - hold: left
            frames: 1
          - assert: player.screen_x == 120 and player.screen_y == 128   # its feet
      - assert: player.tile_x == 1 and camera.x < 0
