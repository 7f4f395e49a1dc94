# Logs all that the tests of the watch window do to it.
id: workshop
title: Workshop 工房
screen: [160, 96]
start: {map: shop, at: [1, 2]}
player:
  sprite: "#f0e0c0"
buttons:
  earn: e
  report: r
  leave: q

variables:
  所持金: 10
  greeting: hello

tilesets:
  plain:
    tiles:
      ".": {color: "#284828"}
      "#": {color: "#808080", pass: solid}

maps:
  shop:
    tileset: plain
    layers:
      - rows: |
          ##########
          #........#
          #........#
          #........#
          #........#
          ##########
    events:
      chest:
        at: [5, 2]
        sprite: "#e04040"
        self: {coins: 3}
        parallel:
          - wait_until: self.coins != 3
          - log: the chest holds ${self.coins}
          - wait_until: self.coins == 3
