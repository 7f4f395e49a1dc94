# A small roguelike. The arrows step or attack, and cancel opens the bag.
title: Delve
id: delve
start: {map: floor, at: [1, 1]}
player:
  sprite: delver
  movement: none

enums:
  item: [potion, scroll]

records:
  room: {fields: {x: 0, y: 0, width: 0, height: 0}}

tables:
  beasts:
    fields: {look: {type: sprite}, hp: 1, power: 1}
    rows:
      rat: {look: rat, hp: 2}
      ogre: {look: ogre, hp: 4, power: 2}

signals:
  turn: {}                                  # the player has acted

constants:
  sight: 5
  full_hp: 12
  steps: {dict: {list: int}, value: {left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1]}}

variables:
  dungeon: 0                                # the same number always gives the same floors
  depth: 0
  hp: full_hp
  bag: {dict: int, keys: item}
  rooms: {list: room}
  news: ""

commons:
  play:
    trigger: parallel
    do:
      - set: dungeon = random(1, 1000000)
      - show: status
        at: [4, 2]
        live: Floor ${depth}   HP ${hp}   ${news}
      - call: descend()
      - while: hp > 0
        do:
          - wait: 1
          - if: pressed("cancel")
            then:
              - call: open_bag()
          - for: way
            in: steps
            do:
              - if: pressed(way)
                then:
                  - call: step(player.tile_x + steps[way][0], player.tile_y + steps[way][1])
      - say: You fell on floor ${depth}.
      - restart

  step:
    params: {x: 0, y: 0}
    do:
      - let: foe = thing_at(x, y, "beast")
      - set: news = ""
      - if: blocked(x, y)
        then: [return]
      - elif: foe != none
        then:
          - set: foe.self.hp -= 1
          - if: foe.self.hp == 0
            then:
              - erase: foe
      - elif: tile_at(x, y, "0") == ">"
        then:
          - call: descend()
          - return
      - else:
          - call: put(player, x, y)
          - call: pick_up(thing_at(x, y, "loot"))
      - emit: turn
      - call: look_round()

  pick_up:
    params: {loot: none}
    do:
      - if: loot != none
        then:
          - set: bag[loot.self.item] += 1
          - set: news = format("You find a ${loot.self.item}.")
          - erase: loot

  open_bag:
    do:
      - choice:
          - option: ${it} x ${bag[it]}
            for: it
            in: bag
            do:
              - call: use(it)
          - option: Close

  use:
    params: {it: {type: item}}
    do:
      - set: bag[it] -= 1
      - if: bag[it] == 0
        then:
          - call: remove(bag, it)
      - match: it
        cases:
          potion:
            - set: hp = full_hp
          scroll:                           # shows the whole floor
            - set_tile: "~"
              at: [0, 0]
              size: [map.width, map.height]
              layer: fog
      - emit: turn
      - call: look_round()
