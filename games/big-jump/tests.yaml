# `wolfling test games/big-jump` plays each of these from a new game.
tests:
  walks_five_pixels_a_frame:
    do:
      - let: before = player.x
      - hold: right
        frames: 10
      - assert: player.x == before + 50
  a_tap_jumps_42_pixels:
    do:
      - let: ground = player.y
      - hold: jump
        frames: 1
      - assert: player.vy == -12
      - wait_until: player.vy >= 0
      - assert: player.y == ground - 42
  a_hold_jumps_78_pixels:
    do:
      - let: ground = player.y
      - hold: jump
        frames: 13
      - assert: player.vy == 0 and player.y == ground - 78
  bumps_a_block_from_below:
    start: {map: yard, at: [5, 15]}
    do:
      - hold: jump
        frames: 3
      - assert: player.top == event("block_5_12").bottom and bumps == 1
  lands_on_a_block:
    do:
      - hold: [jump, right]
        frames: 12
      - wait_until: player.on_ground
      - assert: player.y == event("block_4_12").top and bumps == 0
