# The first test plays the whole game by buttons. Its cells count from the top left of the room.

commons:
  # Walks to a cell, reading what is said and cutting down whatever comes near.
  go:
    params: {column: 0, row: 0}
    do:
      - set: [column += player.tile_x / 17 * 17, row += action.middle_y(player) / 176 * 11]
      - let: here = map.name
      - while: map.name == here and not action.is_at(column, row)
        do:
          - call: fend_off()
          - call: action.step_to(column, row)
      - call: ui.read_on()

  fend_off:
    do:
      - call: ui.read_on()
      - let: foe = nearest_foe()
      - if: has_sword and foe != none and not foe.self.shielded and gap_to(foe) < 13
        then:
          - call: use(direction_to(player, foe), "attack")

  nearest_foe:
    returns: actor
    do:
      - let: nearest = none
      - for: foe
        in: tagged("enemy")
        do:
          - if: foe.self.awake and (nearest == none or gap_to(foe) < gap_to(nearest))
            then:
              - set: nearest = foe
      - return: nearest

  gap_to:
    params: {foe: {type: actor}}
    returns: int
    do:
      - let:
          - across = max(foe.left - player.right, player.left - foe.right)
          - along = max(foe.top - player.bottom, player.top - foe.bottom)
      - return: max(across, along)

  # Turns, and presses a button.
  use:
    params: {way: {type: text}, button: {type: text}}
    do:
      - hold: ${way}
      - press: ${button}
      - wait: 11

  shoot:
    params: {way: {type: text}}
    do:
      - wait: 12
      - call: use(way, "bow")
      - wait_until: len(tagged("arrow")) == 0

  open_chest:
    params: {way: {type: text}}
    do:
      - call: use(way, "ok")
      - wait: 20
      - call: ui.read_on()

  # Pushes the block that is that way by so many cells.
  shove:
    params: {way: {type: text}, cells: 1}
    do:
      - repeat: cells
        do:
          - while: moving_block() == none
            do:
              - hold: ${way}
          - wait_until: moving_block() == none

  moving_block:
    returns: actor
    do:
      - for: block
        in: tagged("action_weight")
        do:
          - if: block.moving
            then:
              - return: block
      - return: none

  clear_room:
    do:
      - while: nearest_foe() != none
        do:
          - let: foe = nearest_foe()
          - let: shot = coming_shot()
          - if: shot != none
            then:
              - call: step_aside(shot)
          - elif: not foe.self.shielded
            then:
              - call: action.step_to(foe.tile_x, action.middle_y(foe) / 16)
          - elif: foe.name == "moth" and abs(foe.x + foe.vx * 12 - player.x) < 12
            then:
              - call: use(direction_to(player, foe), "bow")
          - elif: foe.name == "moth"
            then:
              - call: action.step_to(25, 8)
          - else:
              - call: step_aside(foe)
          - call: fend_off()

  coming_shot:
    returns: actor
    do:
      - for: shot
        in: tagged("action_shot")
        do:
          - let: [dx = player.x - shot.x, dy = player.y - 2 - shot.y]
          - let: [ahead = dx * shot.vx + dy * shot.vy, aside = dx * shot.vy - dy * shot.vx]
          - if: shot.self.team == "enemy" and ahead > 0 and ahead < 40 and abs(aside) < 16
            then:
              - return: shot
      - return: none

  # Takes a step out of the path of something that moves; or else toward the middle of the room.
  step_aside:
    params: {danger: {type: actor}}
    do:
      - let: [dx = round(danger.vy * 20), dy = round(-danger.vx * 20)]
      - if: dx * (player.x - danger.x) + dy * (action.middle_y(player) - action.middle_y(danger)) < 0
        then:
          - set: [dx = -dx, dy = -dy]
      - if: dx == 0 and dy == 0
        then:
          - call: action.step_toward(camera.x + 136, camera.y + 100)
        else:
          - call: action.step_toward(player.x + dx, action.middle_y(player) + dy)

  cross_the_wood:
    do:
      - call: go(8, -2)
      - call: go(11, 7)
      - assert: has_sword
      - call: go(8, 12)
      - call: go(13, 5)
      - call: use("right", "attack")
      - call: go(14, 5)
      - call: use("right", "attack")
      - call: go(20, 5)
      - call: go(8, -2)
      - call: go(8, 4)
      - assert: map.name == "hollow"

  find_the_bow:
    do:
      - call: go(4, 6)
      - call: shove("right", 3)
      - call: go(8, 7)
      - call: shove("up", 2)
      - call: go(8, -2)
      - call: clear_room()
      - call: go(-4, 5)
      - call: clear_room()
      - call: go(8, 6)
      - call: open_chest("up")
      - call: go(18, 5)
      - call: go(16, 5)
      - call: go(18, 5)
      - call: go(6, 7)
      - call: shove("right", 2)
      - call: go(9, 8)
      - call: shove("up", 4)
      - call: go(8, 3)
      - call: shove("right", 3)
      - call: go(7, 7)
      - call: shove("up", 3)
      - call: go(8, 3)
      - call: shove("left", 3)
      - call: go(8, 12)
      - call: go(2, 6)
      - call: open_chest("up")
      - call: go(8, -2)
      - call: go(8, 0)
      - call: go(8, -4)
      - call: clear_room()
      - call: go(8, 5)
      - call: open_chest("up")
      - assert: has_bow and action.keys.small.count == 0

  find_the_great_key:
    do:
      - call: go(1, 4)
      - call: shoot("up")
      - call: go(-9, 5)
      - call: go(-2, 5)
      - call: go(15, 4)
      - call: shoot("up")
      - call: go(8, 6)
      - call: shoot("down")
      - call: go(1, 4)
      - call: shoot("up")
      - call: go(8, -2)
      - call: clear_room()
      - call: go(8, 4)
      - call: shove("down")
      - call: go(8, 5)
      - call: shove("left")
      - call: go(8, 5)
      - call: shove("right")
      - call: go(6, 6)
      - call: shove("up")
      - call: go(10, 6)
      - call: shove("up")
      - call: go(8, 2)
      - call: open_chest("up")
      - assert: action.keys.great.count == 1

tests:
  from_the_title_to_the_ending:
    do:
      - call: ui.choose("New game")
      - call: ui.read_on()
      - call: cross_the_wood()
      - call: find_the_bow()
      - call: find_the_great_key()
      - call: go(8, 12)
      - call: go(25, 5)
      - call: go(8, 0)
      - call: go(8, -4)
      - call: clear_room()
      - while: has_control
        do:
          - call: action.step_to(25, 5)
      - while: not shown("ui.credits.end")
        do:
          - press: ok
      - assert: event("oak").animation == "bloom"

  defeat_leads_back_to_the_threshold:
    do:
      - call: ui.choose("New game")
      - call: ui.read_on()
      - call: action.travel("hollow", "threshold")
      - {teleport: hollow, at: [25, 6]}
      - call: ui.read_on()
      - while: player.self.hp > 0
        do:
          - call: ui.turn_page()
      - call: ui.choose("Try again")
      - call: ui.read_on()
      - assert: player.tile_y == 41 and player.self.hp == 8 and music.name == "hollow"
      - assert: not shown("ui.over.words") and event("gloam").self.hp == 10

  the_bow_opens_the_garden:
    start: {map: wood, at: [4, 6]}
    do:
      - call: ui.choose("New game")
      - call: ui.read_on()
      - set: has_bow = true
      - call: go(4, 6)
      - call: shoot("up")
      - call: go(14, 1)
      - assert: player.self.max_hp == 10
