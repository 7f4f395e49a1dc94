# For a game's tests: these work the hero by buttons, as a player would.

library: action

commons:
  # Walks to a cell, seen from above, round walls, pits and solid events. It stops early if the
  # map changes.
  walk_to:
    params: {column: {type: int}, row: {type: int}}
    do:
      - let: here = map.name
      - while: map.name == here and not is_at(column, row)
        do:
          - call: step_to(column, row)

  is_at:
    params: {column: {type: int}, row: {type: int}}
    returns: bool
    do:
      - let:
          - dx = column * map.tile_width + map.tile_width / 2 - player.x
          - dy = row * map.tile_height + map.tile_height / 2 - middle_y(player)
      - return: max(abs(dx), abs(dy)) <= max(player.speed, 1)

  # One frame of `walk_to`. Here a cell is one number: `row * map.width + column`.
  step_to:
    params: {column: {type: int}, row: {type: int}}
    static: {known: {list: int}, next: 0}
    do:
      - let:
          - here = middle_y(player) / map.tile_height * map.width + player.tile_x
          - goal = row * map.width + column
      - if: known != [here, goal, frame / 30]
        then:
          - set:
              - known = [here, goal, frame / 30]
              - next = next_cell(here, goal)
      - let:
          - x = next % map.width * map.tile_width + map.tile_width / 2
          - y = next / map.width * map.tile_height + map.tile_height / 2
      - call: step_toward(x, y)

  # Searches outward from the goal. If there is no way, it gives the goal itself.
  next_cell:
    params: {here: 0, goal: 0}
    returns: int
    do:
      - let:
          - found = [goal]
          - tried = 0
      - while: here != goal and tried < len(found)
        do:
          - let: cell = found[tried]
          - set: tried += 1
          - for: beside
            in: "[cell - 1, cell + 1, cell - map.width, cell + map.width]"
            do:
              - if: abs(beside % map.width - cell % map.width) > 1      # round the map's side
                then:
                  - continue
              - if: beside == here
                then:
                  - return: cell
              - if: beside not in found and is_walkable(beside % map.width, beside / map.width)
                then:
                  - call: push(found, beside)
      - return: goal

  is_walkable:
    params: {column: 0, row: 0}
    returns: bool
    do:
      - if: column < 0 or row < 0 or row >= map.height or blocked(column, row) or tile_has_tag(column, row, "pit")
        then:
          - return: false
      - let: [width = map.tile_width, height = map.tile_height]
      - for: actor
        in: actors_in(column * width, row * height, width, height)
        do:
          - if: actor.solid and actor != player
            then:
              - return: false
      - return: true

  # Holds, for one frame, the directions that lead to a map pixel.
  step_toward:
    params: {x: {type: int}, y: {type: int}}
    do:
      - let:
          - across = way_to(x - player.x, "left", "right")
          - along = way_to(y - middle_y(player), "up", "down")
      - if: across != "" and along != ""
        then:
          - hold: ["${across}", "${along}"]
      - elif: across != "" or along != ""
        then:
          - hold: ${across + along}
      - else:
          - wait: 1

  # Runs to a column, seen from the side.
  run_to:
    params: {column: {type: int}}
    do:
      - let: [x = column * map.tile_width + map.tile_width / 2, here = map.name]
      - while: map.name == here and has_control and abs(x - player.x) > player.speed
        do:
          - call: step_toward(x, middle_y(player))

  # Jumps as high as it can, and steers for a column until the hero has landed.
  jump_to:
    params: {column: {type: int}}
    do:
      - let: x = column * map.tile_width + map.tile_width / 2
      - wait: 1
      - loop:
          - let: coasting = player.vx * abs(player.vx) / (2 * max(player.air_accel, 0.1))
          - if: player.air_accel == 0
            then:
              - set: coasting = 0
          - let: way = way_to(x - player.x - round(coasting), "left", "right")
          - if: way == ""
            then:
              - hold: jump
            else:
              - hold: [jump, "${way}"]
          - if: player.on_ground or not has_control
            then:
              - return

  # The button that closes a gap of so many pixels, or "" if it is less than a step.
  way_to:
    params: {gap: 0, back: "", forth: ""}
    returns: text
    do:
      - return: back if gap < -player.speed else forth if gap > player.speed else ""
