# `wolfling test games/astronaut` plays each of these from a new game.
tests:
  walks_one_pixel_a_frame:
    do:
      - let: before = player.x
      - assert: player.pose == "idle"
      - hold: right
        frames: 20
      - assert: player.x == before + 20 and player.pose == "walk"
  a_jump_rises_for_ten_frames_and_falls_for_fifteen:
    do:
      - let: ground = player.y
      - hold: jump
        frames: 1
      - assert: player.vy == -1.5 and player.pose == "jump"
      - wait: 9
      - assert: player.y == ground - 15
      - for: fallen
        from: 1
        to: 15
        do:
          - wait: 1
          - assert: player.y == ground - 15 + fallen
      - assert: player.on_ground
  a_wall_stops_the_walk:
    do:
      - hold: right
        frames: 60
      - assert: player.right == 48
  a_ceiling_stops_the_jump:
    start: {map: moon, at: [11, 13]}
    do:
      - hold: jump
        frames: 6
      - assert: player.top == 96
      - wait: 2
      - assert: player.pose == "fall"
  gathers_a_crystal:
    start: {map: moon, at: [11, 13]}
    do:
      - hold: right
        frames: 20
      - assert: crystals == 1
