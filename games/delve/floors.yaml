maps:
  floor:
    tileset: stone
    size: [32, 24]
    fill: "#"
    layers:
      - {name: fog, fill: "?", above: true}

templates:
  loot:
    tags: loot
    layer: below
    self: {item: item.potion}
  beast:
    tags: beast
    self: {kind: beasts.rat, hp: 1}
    on_signal:
      turn:
        - if: not can_be_seen(this.tile_x, this.tile_y)
          then: [return]
        - let: way = path(this.tile_x, this.tile_y, player.tile_x, player.tile_y)
        - if: len(way) == 1
          then:
            - set: hp -= self.kind.power
            - set: news = format("The ${self.kind} hits you.")
        - elif: len(way) > 1 and thing_at(way[0][0], way[0][1], "beast") == none
          then:
            - call: put(this, way[0][0], way[0][1])

commons:
  put:
    params: {who: none, x: 0, y: 0}
    do:
      - set: [who.x = x * 16 + 8, who.y = y * 16 + 16, who.scale = 3]

  thing_at:
    params: {x: 0, y: 0, tag: ""}
    returns: actor
    do:
      - let: found = actors_in(x * 16 + 4, y * 16 + 4, 8, 8, tag)
      - return: found[0] if len(found) > 0 else none

  # Entering the map anew fills it with rock and fog again, and takes the beasts away.
  descend:
    do:
      - set: depth += 1
      - set: rooms = []
      - teleport: floor
        at: [1, 1]
        reenter: true
      - let: seed = dungeon + depth
      - for: i
        from: 0
        to: 5
        do:                                 # one room in each sixth of the map
          - let: x = i % 3 * 10 + random_from(seed, 1, 3)
          - let: y = i / 3 * 12 + random_from(seed, 2, 4)
          - call: dig_room(room(x, y, random_from(seed, 4, 6), random_from(seed, 4, 6)))
      - call: put(player, rooms[0].x + 1, rooms[0].y + 1)
      - for: r
        in: slice(rooms, 1)
        do:
          - call: furnish(r, random_from(seed, 1, 5) < depth, item[random_from(seed, 0, 1)])
      - let: farthest = sorted(rooms, by = nearness)[0]
      - set_tile: ">"
        at: [farthest.x + 1, farthest.y + 1]
        layer: "0"
      - call: look_round()

  nearness:
    params: {r: {type: room}}
    returns: int
    do:
      - return: -path_length(player.tile_x, player.tile_y, r.x, r.y)

  dig:
    params: {x1: 0, y1: 0, x2: 0, y2: 0}
    do:
      - set_tile: "."
        at: ["min(x1, x2)", "min(y1, y2)"]
        size: [abs(x2 - x1) + 1, abs(y2 - y1) + 1]
        layer: "0"

  dig_room:
    params: {r: {type: room}}
    do:
      - let: last = rooms[len(rooms) - 1] if len(rooms) > 0 else r
      - call: dig(r.x, r.y, r.x + r.width - 1, r.y + r.height - 1)
      - call: dig(last.x + 2, last.y + 2, last.x + 2, r.y + 2)
      - call: dig(last.x + 2, r.y + 2, r.x + 2, r.y + 2)
      - call: push(rooms, r)

  furnish:
    params: {r: {type: room}, is_deadly: false, prize: {type: item}}
    do:
      - let: kind = beasts.ogre if is_deadly else beasts.rat
      - let: beast = spawn("beast", 0, 0)
      - set: [beast.self.kind = kind, beast.self.hp = kind.hp, beast.sprite = kind.look]
      - call: put(beast, r.x + 2, r.y + 2)
      - let: loot = spawn("loot", 0, 0)
      - set: [loot.self.item = prize, loot.sprite = prize.id]
      - call: put(loot, r.x + r.width - 1, r.y)

  can_be_seen:
    params: {x: 0, y: 0}
    returns: bool
    do:
      - let: is_near = pow(x - player.tile_x, 2) + pow(y - player.tile_y, 2) <= sight * sight
      - return: is_near and in_sight(player.tile_x, player.tile_y, x, y)

  # What is in view has no fog, and what has been in view is dim.
  look_round:
    do:
      - for: i
        from: 0
        to: map.width * map.height - 1
        do:
          - let: [x = i % map.width, y = i / map.width]
          - if: can_be_seen(x, y)
            then:
              - {set_tile: "", at: [x, y], layer: fog}
          - elif: tile_at(x, y, "fog") == ""
            then:
              - {set_tile: "~", at: [x, y], layer: fog}
      - for: beast
        in: tagged("beast")
        do:
          - set: beast.visible = can_be_seen(beast.tile_x, beast.tile_y)
