# What is in a cell of the map.

library: wolf

commons:
  # A tile is named like `chip_40_tag_3`: `part` is 1 for the chip and 3 for the tag. Layer 0 is the
  # uppermost that gives more than 0.
  tile_number:
    params: {x: 0, y: 0, layer: 0, part: 1}
    returns: int
    do:
      - let: [listed = this_map(), found = 0]
      - if: listed == none or x < 0 or y < 0 or x >= map.width or y >= map.height
        then:
          - return: -1
      - for: name
        in: listed.layers
        do:
          - let: parts = split(tile_at(x, y, name), "_")
          - if: (layer == 0 or number(slice(name, 5)) == layer) and len(parts) == 4 and parts[part] != "0"
            then:
              - set: found = number(parts[part])
      - return: found

  layer_chip_at:
    params: {x: 0, y: 0, layer: 1}
    returns: int
    do:
      - return: tile_number(x, y, layer, 1)

  layer_tag_at:
    params: {x: 0, y: 0, layer: 1}
    returns: int
    do:
      - return: tile_number(x, y, layer, 3)

  top_chip_at:
    params: {x: 0, y: 0}
    returns: int
    do:
      - return: tile_number(x, y, 0, 1)

  tag_at:
    params: {x: 0, y: 0}
    returns: int
    do:
      - return: tile_number(x, y, 0, 3)

  tag_under:
    params: {who: none}
    returns: int
    do:
      - return: tag_at(tile_x(who), tile_y(who))

  event_at:
    params: {x: 0, y: 0}
    returns: int
    do:
      - for: who
        in: tagged("wolf_event")
        do:
          - if: tile_x(who) == x and tile_y(who) == y
            then:
              - return: id_of(who)
      - return: -1

  wall_at:
    params: {x: 0, y: 0}
    returns: int
    do:
      - return: flag(x < 0 or y < 0 or x >= map.width or y >= map.height or blocked(x, y))

  obstacle_at:
    params: {x: 0, y: 0}
    returns: int
    do:
      - for: who
        in: tagged("wolf_event")
        do:
          - if: who.solid and tile_x(who) == x and tile_y(who) == y
            then:
              - return: 1
      - return: wall_at(x, y)

  # The one of these tiles that is that chip; or the empty one.
  tile_among:
    params: {names: {list: text}, chip: 0}
    returns: text
    do:
      - for: name
        in: names
        do:
          - if: starts_with(name, format("chip_${chip}_"))
            then:
              - return: name
      - return: '"."'

  overwrite_chips:
    params: {layer: 1, left: 0, top: 0, width: 1, height: 1, chip: 0}
    do:
      - let: [listed = this_map(), name = "layer" + text(layer)]
      - if: listed == none or find(listed.layers, name + "_above") < 0
        then:
          - return
      - let: low = tile_among(listed.chips, chip)
      - let: high = tile_among(listed.high_chips, chip)
      - if: chip != 0 and low == high
        then:
          - return
      - for: y
        from: max(top, 0)
        to: min(top + height, map.height) - 1
        do:
          - for: x
            from: max(left, 0)
            to: min(left + width, map.width) - 1
            do:
              - {set_tile: "${low}", at: [x, y], layer: "${name}"}
              - {set_tile: "${high}", at: [x, y], layer: "${name}_above"}
