# Save this file while the game runs, and the game changes at once. Try these first:
#   1. Draw more hedges (#) and coins (o) into the map.
#   2. Change what the owl says.
#   3. Give the player another `speed`.
# Walk with the arrow keys, and talk with Z or Enter. The pictures and sounds are in art.yaml.

format: 1
title: Minimal
# Saves are kept under the id, so leave it alone once others have your game.
id: minimal
start: {map: garden, at: [3, 7]}

player:
  sprite: hero
  box: [10, 10]
  movement: {kind: free, speed: 1.5}
  on_start:
    - show: purse
      live: <icon=coin> ${coins}        # `live` follows the variable
      at: [20, 18]

variables:
  coins: 0

templates:
  coin:
    sprite: coin
    box: [10, 10]
    tags: [coin]
    on_player_touch:
      - set: coins += 1
      - sound: chime
      - erase

maps:
  garden:
    tileset: garden
    layers:
      - rows: |
          ####################
          #......,.....#.....#
          #..,.........#..o..#
          #.....o..o...#.....#
          #............#...,.#
          #...........,......#
          #.,................#
          #.....o......,.....#
          #...............,..#
          #.......####.......#
          #..,....#..#...o...#
          #.......#o.........#
          #..o....####....,..#
          #...........,......#
          ####################
    events:
      owl:
        at: [10, 6]                     # the column and the row, counted from 0
        sprite: owl
        solid: true
        on_action:
          - let: left = len(tagged("coin"))
          - if: left > 0
            then:
              - say: Hoo! I have dropped my coins. ${left} still to find!
            else:
              - sound: fanfare
              - say: All ${coins} of them! You are a true friend.

# `wolfling test` plays these for you.
tests:
  collects_a_coin:
    do:
      - hold: right
        frames: 40
      - assert: coins == 1
