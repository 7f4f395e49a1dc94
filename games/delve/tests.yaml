commons:
  walk_to:                                  # fights whatever is in the way
    params: {x: 0, y: 0}
    do:
      - let: floor = depth
      - while: depth == floor and path_length(player.tile_x, player.tile_y, x, y) > 0
        do:
          - let: next = path(player.tile_x, player.tile_y, x, y)[0]
          - for: way
            in: steps
            do:
              - if: steps[way] == [next[0] - player.tile_x, next[1] - player.tile_y]
                then: [press: "${way}", wait: 2, break]

tests:
  loot_goes_into_the_bag_and_the_stairs_lead_down:
    do:
      - wait: 5
      - let: [loot = pick(tagged("loot")), first_rooms = rooms]
      - assert: tile_at(loot.tile_x, loot.tile_y, "fog") == "?"
      - let: prize = loot.self.item
      - call: walk_to(loot.tile_x, loot.tile_y)
      - assert: prize in bag and tile_at(player.tile_x, player.tile_y, "fog") == ""
      - for: r
        in: rooms
        do:
          - if: depth == 1 and tile_at(r.x + 1, r.y + 1, "0") == ">"
            then: [call: "walk_to(r.x + 1, r.y + 1)"]
      - assert: depth == 2 and rooms != first_rooms and hp > 0
