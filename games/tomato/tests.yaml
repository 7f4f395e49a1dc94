# `wolfling test games/tomato` plays each of these from a new game.
tests:
  walks_eight_ways_and_faces_four:
    do:
      - let: [x = player.x, y = player.y]
      - hold: [right, down]
        frames: 10
      - assert: player.x == x + 10 and player.y == y + 10 and player.facing == "down"
      - hold: left
        frames: 10
      - assert: player.x == x and player.facing == "left"
      - hold: up
        frames: 10
      - assert: player.y == y and player.facing == "up"
      - hold: right
        frames: 1
      - assert: player.facing == "right"
  a_tomato_within_four_pixels_is_picked_and_warps:
    start: {map: garden, at: [6, 4]}
    do:
      - let: tomato = event("tomato")
      - let: [x = tomato.x, y = tomato.y]
      - hold: left
        frames: 12
      - assert: distance(player, tomato) == 4 and picked == 0
      - hold: left
        frames: 1
      - assert: picked == 1 and (tomato.x != x or tomato.y != y)
  the_tomato_always_lands_inside_the_hedge:
    do:
      - let: tomato = event("tomato")
      - repeat: 500
        do:
          - set: [player.x = tomato.x, player.y = tomato.y]
          - wait: 1
          - assert: tomato.left >= 8 and tomato.right <= 120
          - assert: tomato.top >= 8 and tomato.bottom <= 120
      - assert: picked == 500
  the_tomato_is_drawn_under_the_gardener:
    do:
      - assert: event("tomato").layer == "below"
