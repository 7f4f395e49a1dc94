# Characters and maps by WOLF's numbers. Where there is no such character, a question gives -1 and an
# order does nothing.

library: wolf

constants:
  facings: [down, left, right, up]
  keypad: [2, 4, 6, 8]

variables:
  transition_frames: 10

templates:
  map_event:
    tags: wolf_event
    self: {v0: 0, v1: 0, v2: 0, v3: 0, v4: 0, v5: 0, v6: 0, v7: 0, v8: 0, v9: 0}

commons:
  this_map:
    returns: maps
    do:
      - for: listed
        in: maps
        do:
          - if: listed.name == map.name
            then:
              - return: listed
      - return: none

  map_id:
    returns: int
    do:
      - if: this_map() == none
        then:
          - return: -1
      - return: this_map().number

  # -1 is this event, -2 the hero, and from -3 down the followers.
  actor_of:
    params: {id: 0}
    returns: actor
    do:
      - if: id == -1
        then:
          - return: this
      - if: id == -2
        then:
          - return: player
      - if: id < -2 and -3 - id < len(tagged("wolf_follower"))
        then:
          - return: tagged("wolf_follower")[-3 - id]
      - let: listed = this_map()
      - if: listed == none or find(listed.event_numbers, id) < 0
        then:
          - return: none
      - return: event(listed.events[find(listed.event_numbers, id)])

  id_of:
    params: {who: none}
    returns: int
    do:
      - let: listed = this_map()
      - if: who == none or listed == none or find(listed.events, who.name) < 0
        then:
          - return: -1
      - return: listed.event_numbers[find(listed.events, who.name)]

  # An event that was not imported has no `v0`, so it keeps its ten here.
  spare_self:
    params: {i: 0, value: same}
    returns: int
    self: {values: {list: int, size: 10}}
    do:
      - set: self.values[i] = input(value, self.values[i])
      - return: self.values[i]

  self_of:
    params: {who: none, i: 0}
    returns: int
    do:
      - if: who != none and has_tag(who, "wolf_event")
        then:
          - match: i
            cases:
              0: [return: who.self.v0]
              1: [return: who.self.v1]
              2: [return: who.self.v2]
              3: [return: who.self.v3]
              4: [return: who.self.v4]
              5: [return: who.self.v5]
              6: [return: who.self.v6]
              7: [return: who.self.v7]
              8: [return: who.self.v8]
              9: [return: who.self.v9]
      - if: who == this
        then:
          - return: spare_self(i)
      - return: 0

  set_self_of:
    params: {who: none, i: 0, value: 0}
    do:
      - if: who != none and has_tag(who, "wolf_event")
        then:
          - match: i
            cases:
              0: [set: who.self.v0 = value]
              1: [set: who.self.v1 = value]
              2: [set: who.self.v2 = value]
              3: [set: who.self.v3 = value]
              4: [set: who.self.v4 = value]
              5: [set: who.self.v5 = value]
              6: [set: who.self.v6 = value]
              7: [set: who.self.v7 = value]
              8: [set: who.self.v8 = value]
              9: [set: who.self.v9 = value]
      - elif: who == this
        then:
          - call: spare_self(i, value)

  # A self variable of the event that called.
  own:
    params: {i: 0}
    returns: int
    do:
      - return: self_of(this, i)

  set_own:
    params: {i: 0, value: 0}
    do:
      - call: set_self_of(this, i, value)

  # Of the top left quarter of its cell, in half cells.
  half_x:
    params: {who: none}
    returns: int
    do:
      - if: who == none
        then:
          - return: -1
      - return: (who.x - map.tile_width / 4) * 2 / map.tile_width

  half_y:
    params: {who: none}
    returns: int
    do:
      - if: who == none
        then:
          - return: -1
      - return: (who.y - map.tile_height * 3 / 4) * 2 / map.tile_height

  tile_x:
    params: {who: none}
    returns: int
    do:
      - return: half_x(who) / 2 - flag(who == none)

  tile_y:
    params: {who: none}
    returns: int
    do:
      - return: (half_y(who) + 1) / 2 - flag(who == none)

  screen_x:
    params: {who: none}
    returns: int
    do:
      - if: who == none
        then:
          - return: -1
      - return: who.screen_x

  screen_y:
    params: {who: none}
    returns: int
    do:
      - if: who == none
        then:
          - return: -1
      - return: who.screen_y

  is_on_screen:
    params: {who: none}
    returns: int
    do:
      - let: [x = screen_x(who), y = screen_y(who)]
      - let: is_across = x >= -tile_size and x <= screen.width + tile_size
      - return: flag(who != none and is_across and y >= 0 and y <= screen.height + 2 * tile_size)

  is_moving:
    params: {who: none}
    returns: int
    do:
      - return: flag(who != none and who.moving)

  # As on a numeric keypad.
  facing_of:
    params: {who: none}
    returns: int
    do:
      - if: who == none
        then:
          - return: -1
      - return: keypad[find(facings, who.facing)]

  # A diagonal faces its side.
  set_facing:
    params: {who: none, digit: 2}
    do:
      - let: ways = ["", "left", "down", "right", "left", "", "right", "left", "up", "right"]
      - if: exists(who) and ways[clamp(digit, 0, 9)] != ""
        then:
          - set: who.facing = ways[clamp(digit, 0, 9)]

  place:
    params: {who: none, x: 0, y: 0, in_halves: false}
    do:
      - if: exists(who)
        then:
          - let: parts = 1 + flag(in_halves)
          - set: who.x = clamp(x, -9999, 9999) * map.tile_width / parts + map.tile_width / 2
          - set: who.y = clamp(y, -9999, 9999) * map.tile_height / parts + map.tile_height

  # Map -1 is this one.
  go_to:
    params: {map_number: 0, x: 0, y: 0, in_halves: false}
    do:
      - if: map_number == -1
        then:
          - call: place(player, x, y, in_halves)
          - return
      - for: listed
        in: maps
        do:
          - if: listed.number == map_number
            then:
              - let: parts = 1 + flag(in_halves)
              - teleport: ${listed.name}
                at: ["clamp(x / parts, 0, listed.size[0] - 1)", "clamp(y / parts, 0, listed.size[1] - 1)"]
              - if: in_halves
                then:
                  - call: place(player, x, y, true)
              - return

  go_to_place:
    params: {row: 0}
    do:
      - if: row >= 0 and row * 3 < len(places)
        then:
          - call: go_to(places[row * 3], places[row * 3 + 1], places[row * 3 + 2])

  fade_out:
    do:
      - fade: black
        frames: duration(transition_frames)

  fade_in:
    do:
      - fade: clear
        frames: duration(transition_frames)

  erase_event:
    params: {who: none, frames: 0}
    do:
      - if: exists(who) and who != player
        then:
          - erase: who
            frames: duration(frames)

  flash_actor:
    params: {who: none, red: 0, green: 0, blue: 0, frames: 0}
    do:
      - if: exists(who)
        then:
          - flash: ${light(red, green, blue)}
            on: who
            frames: duration(frames)
            wait: false

  shift_actor:
    params: {who: none, x: 0, y: 0}
    do:
      - if: exists(who)
        then:
          - shift: who
            by: ["clamp(x, -4096, 4096)", "clamp(y, -4096, 4096)"]

  # Plays one of its animations for as long as `plays` is not 0.
  hold_animation:
    params: {who: none, name: "", plays: 0}
    do:
      - if: exists(who) and plays == 0
        then:
          - set: who.animation = ""
      - elif: exists(who) and has_animation(who, name)
        then:
          - set: who.animation = name

  force_walk:
    params: {who: none, walks: 0}
    do:
      - call: hold_animation(who, "walk", walks)

  lock_facing:
    params: {who: none, locks: 0}
    do:
      - if: exists(who)
        then:
          - set: who.lock_facing = locks != 0

  walker_of:
    params: {file: ""}
    returns: text
    do:
      - let: image = image_named(file)
      - if: file == ""
        then:
          - return: '""'
      - if: image == none
        then:
          - return: '"wolf.missing_walker"'
      - if: image.walker == ""
        then:
          - return: image.sprite
      - return: image.walker
