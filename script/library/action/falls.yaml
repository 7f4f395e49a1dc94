# Pits, the bottom of the map, and being crushed: what they do to the hero and to others.

library: action

constants:
  trail_cells: 64                                # how far back the hero's way is remembered

commons:
  # Remembers the last firm ground, and puts the hero back on it after a fall.
  watch_footing:
    trigger: parallel
    when: has_tag(player, "action_hero")
    static:
      firm_map: ""
      firm_x: 0
      firm_y: 0
      trail: {list: int}                         # firm cells, each `row * map.width + column`
    do:
      - if: checkpoint_map == ""
        then:
          - call: set_checkpoint(player)
      - if: firm_map != map.name
        then:
          - set: [firm_map = map.name, firm_x = player.x, firm_y = player.y]
          - set: trail = []
      - elif: is_on_firm_ground()
        then:
          - set: [firm_x = player.x, firm_y = player.y]
          - let: cell = player.tile_y * map.width + player.tile_x
          - if: len(trail) == 0 or trail[len(trail) - 1] != cell
            then:
              - call: push(trail, cell)
          - if: len(trail) > trail_cells
            then:
              - call: remove(trail, 0)
      - elif: has_control and has_fallen()
        then:
          - {start: "fall(firm_x, firm_y)", on: player}

  is_on_firm_ground:
    returns: bool
    do:
      - if: player.crushed or touches_tile(player, "pit")
        then:
          - return: false
      - if: player.kind != "platformer"
        then:
          - return: true
      - let:
          - row = player.y / map.tile_height
          - behind = (player.left - 4) / map.tile_width
          - ahead = (player.right + 4) / map.tile_width
      - return: player.on_ground and row < map.height and blocked(behind, row) and blocked(ahead, row)

  # `crushed` stays true until actors move again, which is after the fall.
  has_fallen:
    returns: bool
    do:
      - if: player.crushed and world_frame != fall.ended_in
        then:
          - return: true
      - return: stands_on(player, "pit") or player.top > map.height * map.tile_height

  fall:
    params: {x: 0, y: 0}
    static: {ended_in: 0}                        # a `world_frame`
    do:
      - foreground:
          - sound: drop
          - let: scale = player.scale
          - for: left
            from: 19
            to: 0
            step: -1
            do:
              - set: player.scale = scale * left / 20
              - wait: 1
          - set: [player.scale = scale, player.x = x, player.y = y, player.vx = 0, player.vy = 0]
          - {knock_back: player, speed: 0, frames: 0, wait: false}      # ends the throw that led here
          - call: find_safe_ground()
          - set: ended_in = world_frame
          - set: player.self.hp = max(0, player.self.hp - fall_damage)
          - set: player.self.safe_until = world_frame + player.self.safe_frames
        pause: true
      - call: suffer()

  # Moves the hero on from ground that is no longer safe: back along the way that the hero came, or
  # failing that to the nearest cell that will do.
  find_safe_ground:
    do:
      - let: [x = player.x, y = player.y, trail = watch_footing.trail]
      - if: player.kind == "grid" and not player.half_steps
        then:
          - call: put_in_cell(player.tile_x, player.tile_y)
      - if: is_safe_here()
        then:
          - return
      - for: i
        from: len(trail) - 1
        to: 0
        step: -1
        do:
          - if: try_cell(trail[i] % map.width, trail[i] / map.width)
            then:
              - return
      - let: [column = x / map.tile_width, row = (y - 1) / map.tile_height]
      - for: reach
        from: 1
        to: min(map.width + map.height, 2 * trail_cells)
        do:
          - for: down
            from: -reach
            to: reach
            do:
              - let: across = reach - abs(down)
              - if: try_cell(column - across, row + down) or try_cell(column + across, row + down)
                then:
                  - return
      - set: [player.x = x, player.y = y]

  # Puts the hero in a cell, and gives whether that is safe.
  try_cell:
    params: {column: 0, row: 0}
    returns: bool
    do:
      - if: column < 0 or row < 0 or column >= map.width or row >= map.height or blocked(column, row)
        then:
          - return: false
      - call: put_in_cell(column, row)
      - return: is_safe_here()

  put_in_cell:
    params: {column: 0, row: 0}
    do:
      - set:
          - player.x = column * map.tile_width + map.tile_width / 2
          - player.y = (row + 1) * map.tile_height

  is_safe_here:
    returns: bool
    do:
      - for: actor
        in: touching(player)
        do:
          - if: actor.solid and not actor.one_way and (actor.pushes or overlaps(actor, player))
            then:
              - return: false
      - return: not is_over_void(player) and (player.kind != "platformer" or not can_move(player, 0, 1))

  is_over_void:
    params: {actor: {type: actor}}
    returns: bool
    do:
      - return: stands_on(actor, "pit") or actor.top >= map.height * map.tile_height

  # Bodies and blocks fall too, unless they fly.
  watch_pits:
    trigger: parallel
    do:
      - for: block
        in: tagged("action_weight")
        do:
          - if: block.avoids_pits and stands_on(block, "pit")
            then:
              - sound: drop
              - {erase: block, frames: 12}
      - for: body
        in: tagged("action_body")
        do:
          - if: body != player and body.avoids_pits and not body.ghost and body.self.hp > 0
            then:
              - call: check_footing(body)

  # A body falls only from ground on which it stood. So one that is placed over a pit stays there.
  check_footing:
    params: {body: {type: actor}}
    do:
      - if: not is_over_void(body)
        then:
          - if: len(body.self.footing) == 0 or body.on_ground or body.kind != "platformer"
            then:
              - set: body.self.footing = [body.x, body.y]
      - elif: is_carried(body)
        then:
          - set: body.self.footing = []
      - elif: len(body.self.footing) > 0
        then:
          - sound: drop
          - set: body.self.hp = 0
          - {start: suffer(), on: body}

  # Whether it goes where a script sends it, as a bat does by its `vx` and `vy`.
  is_carried:
    params: {body: {type: actor}}
    returns: bool
    do:
      - if: body.knocked_back or body.kind == "platformer"
        then:
          - return: false
      - return: body.on_route or (body.behavior == "still" and (body.vx != 0 or body.vy != 0))
