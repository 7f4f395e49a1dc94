# The first two tests play the whole game by buttons alone. To watch one:
#
#   wolfling test games/lantern from_the_title_to_the_ending --record run.txt
#   wolfling play games/lantern --input run.txt

constants:
  ways: [up, right, down, left]
  steps_x: [0, 1, 0, -1]
  steps_y: [-1, 0, 1, 0]

commons:
  # Which of the `ways` starts the shortest walk to a cell, or -1. It floods the map from that cell.
  way_to:
    params: {x: 0, y: 0}
    returns: int
    do:
      - let: {seen: {dict: bool, keys: int}}
      - let: queue = [x + y * map.width]
      - while: len(queue) > 0
        do:
          - let: cell = remove(queue, 0)
          - for: way
            from: 0
            to: 3
            do:
              - let: from_x = cell % map.width - steps_x[way]
              - let: from_y = cell / map.width - steps_y[way]
              - if: from_x == player.tile_x and from_y == player.tile_y
                then:
                  - return: way
              - if: is_free(from_x, from_y) and from_x + from_y * map.width not in seen
                then:
                  - set: seen[from_x + from_y * map.width] = true
                  - call: push(queue, from_x + from_y * map.width)
      - return: -1

  is_free:
    params: {x: 0, y: 0}
    returns: bool
    do:
      - for: actor
        in: actors_in(x * 16, y * 16, 16, 16)
        do:
          - if: actor.solid
            then:
              - return: false
      - return: not blocked(x, y)

  step:
    params: {way: {type: button}}
    do:
      - hold: ${way}
      - wait: 7
      - call: carry_on()

  # Reads and fights until the player can move, or is asked something outside a battle.
  carry_on:
    do:
      - call: ui.read_on()
      - while: rpg.in_battle
        do:
          - call: take_a_turn()
          - call: ui.read_on()

  # Walks up to an event and talks to it; or, if it is a door, through it.
  visit:
    params: {name: ""}
    do:
      - let: [here = map.name, goal = event(name)]
      - while: map.name == here
        do:
          - let: way = way_to(goal.tile_x, goal.tile_y)
          - if: way < 0
            then:
              - wait: 8                # somebody is in the way
          - elif: goal.solid and distance(player, goal) == 16
            then:
              - press: ${ways[way]}
              - if: has_control
                then:
                  - press: ok
              - call: carry_on()
              - return
            else:
              - call: step(ways[way])

  tour:
    params:
      names: {list: text}
    do:
      - for: name
        in: names
        do:
          - call: visit(name)

  walk_to:
    params: {x: 0, y: 0}
    do:
      - while: player.tile_x != x or player.tile_y != y
        do:
          - call: step(ways[max(way_to(x, y), 0)])

  use_skill:
    params:
      skill: {type: rpg.skills}
    do:
      - call: ui.choose(translate("Skills", "rpg"))
      - call: ui.choose(translate(skill.name))

  use_item:
    params:
      item: {type: rpg.items}
      target: {type: rpg.fighters}
    do:
      - call: ui.choose(translate("Items", "rpg"))
      - call: ui.choose(translate(item.name))
      - call: ui.choose(translate(target.name))

  take_a_turn:
    do:
      - let: hero = rpg.acting
      - let: foe = rpg.standing(rpg.foes)[0]
      - let: weakest = bram if bram.hp < mina.hp else mina
      - if: foe.id == "queen" and rpg.round_number % 4 == 0
        then:
          - call: ui.choose(translate(rpg.skills.guard.name))
      - elif: weakest.hp == 0 and rpg.items.feather.owned > 0
        then:
          - call: use_item(rpg.items.feather, weakest)
      - elif: weakest.hp > 0 and weakest.hp < weakest.max_hp / 2 and rpg.items.bun.owned > 0
        then:
          - call: use_item(rpg.items.bun, weakest)
      - elif: hero == mina and mina.mp >= 2 and len(foe.resists) == 0
        then:
          - call: use_skill(rpg.skills.spark)
      - elif: hero == bram and bram.mp >= 2 and foe.hp > 25
        then:
          - call: use_skill(rpg.skills.wallop)
        else:
          - call: ui.choose(translate(rpg.skills.attack.name))
      - if: shown("rpg.battle.aim.pointer")
        then:
          - press: ok

  put_on:
    params:
      hero: {type: rpg.fighters}
      item: {type: rpg.items}
    do:
      - press: menu
      - call: ui.choose(translate("Gear", "rpg"))
      - call: ui.choose(translate(hero.name))
      - {repeat: item.slot.index, do: [press: down]}
      - press: ok
      - call: ui.choose(translate(item.name))
      - {repeat: 3, do: [press: cancel]}
      - assert: rpg.worn(hero, item.slot) == item

  begin:
    do:
      - call: ui.choose(translate("New game", "ui"))
      - call: ui.read_on()

  get_ready:
    do:
      - call: tour(["pip", "oda"])
      - call: walk_to(18, 10)
      - press: up
      - press: ok
      - call: ui.choose(translate("Buy", "rpg"))
      - call: ui.choose(translate(rpg.items.crook.name))
      - call: ui.choose(translate(bram.name))
      - call: ui.choose(translate(rpg.items.bun.name))
      - press: up
      - press: ok
      - {repeat: 2, do: [press: cancel]}
      - assert: rpg.gold == 8 and rpg.items.bun.owned == 4

  find_the_cat:
    do:
      - call: tour(["north_gate", "cat", "south_gate", "pip", "inn_door"])
      - call: put_on(mina, rpg.items.cat_bell)
      - call: walk_to(2, 4)
      - press: up
      - press: ok
      - call: ui.choose(translate("Yes", "ui"))
      - call: ui.read_on()
      - assert: mina.mp == mina.max_mp
      - call: visit("exit")

  cross_the_moor:
    do:
      - call: tour(["north_gate", "reed_chest"])
      - call: put_on(mina, rpg.items.coat)
      - call: visit("toad")
      - call: ui.choose(translate("Fight"))
      - call: carry_on()
      - call: visit("tower_door")

  climb_the_beacon:
    do:
      - call: tour(["west_chest", "east_chest"])
      - call: put_on(mina, rpg.items.pole)
      - call: walk_to(9, 10)
      - for: letter
        in: split("uuululuurrdlllrddlluuudrrrrrrrlddlrrruuu", "")
        do:
          - call: step(ways[find("urdl", letter)])
      - wait_until: hall_open
      - call: tour(["stairs", "plaque", "east", "south", "west", "north", "spring", "chest", "stairs"])

  play_it_all:
    do:
      - call: begin()
      - call: get_ready()
      - call: find_the_cat()
      - call: cross_the_moor()
      - call: climb_the_beacon()
      - call: walk_to(10, 7)
      - press: ok
      - while: not shown("ui.credits.end")
        do:
          - if: rpg.in_battle and window.kind == "choice"
            then:
              - call: take_a_turn()
            else:
              - call: ui.turn_page()
      - assert: flame_home and cat_found and has_save(0)
      - wait: 90
      - press: ok
      - wait_until: shown("ui.title.name")

tests:
  from_the_title_to_the_ending:
    timeout: 60000
    do:
      - call: play_it_all()

  the_same_in_japanese:
    timeout: 60000
    seed: 2
    do:
      - call: ui.choose("Options")
      - call: ui.choose("Language")
      - assert: language == "ja"
      - press: cancel
      - call: play_it_all()

  people_remember_after_a_trip:
    do:
      - call: begin()
      - call: tour(["oda", "fisher", "inn_door", "exit", "oda", "fisher", "fisher"])
      - assert: rpg.gold == 50 and rpg.items.dew.owned == 1
      - assert: tagged("companion") == [rpg.follower_of(bram)]
      - assert: distance(player, rpg.follower_of(bram)) == 16

  the_bell_puts_the_stones_back:
    do:
      - call: begin()
      - {teleport: hall, at: [10, 8]}
      - call: step("up")
      - assert: event("stone_3").tile_y == 6
      - call: visit("bell")
      - assert: event("stone_3").tile_y == 7 and exists(event("gate"))

  a_wrong_brazier_puts_all_out:
    do:
      - call: begin()
      - {teleport: sunroom, at: entrance}
      - call: visit("east")
      - call: visit("west")
      - assert: braziers_lit == 0 and event("east").animation == "" and not sunroom_open

  a_defeat_ends_at_the_inn:
    do:
      - call: begin()
      - {teleport: roof, at: [10, 7], facing: up}
      - press: ok
      - while: find_option("Try again") < 0
        do:
          - press: ok
      - press: ok
      - call: ui.read_on()
      - assert: map.name == "inn" and mina.hp == mina.max_hp and not flame_home

  the_opening_can_be_skipped_at_any_point:
    do:
      - for: frames
        in: [45, 150, 250, 350, 450]
        do:
          - call: ui.choose("New game")
          - let: until = frame + frames
          - while: frame < until
            do:
              - call: ui.turn_page()
          - {hold: menu, frames: 120}
          - call: ui.read_on()
          - wait: 30
          - assert: flame_stolen and len(tagged("companion")) == 1 and shown("lamplight")
          - assert: player.tile_x == 11 and player.tile_y == 9 and music.name == "hearth"
          - restart
          - wait: 1

  the_toad_opens_a_shop:
    do:
      - call: begin()
      - set: [toad_gone = true, rpg.gold = 70, rpg.encounters = false]
      - {teleport: moor, at: tower_steps}
      - call: visit("toad_stall")
      - call: ui.choose("Buy")
      - call: ui.choose("Reed Cape")
      - call: ui.choose("Bram")
      - assert: rpg.defense_of(bram) == bram.defense + 8 and bram.max_hp == 46
