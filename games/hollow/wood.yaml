# The wood: four rooms of 17 by 11 cells. Tansy starts at the bottom left.

tilesets:
  wood:
    image: art/tiles.png
    tiles:
      ".": {}                                    # the grass shows through
      "x": {pass: solid}                         # under the house and the oak
      "#": {index: 0, autotile: quarters, pass: solid}
      ":": {index: 5, autotile: quarters}
      "~": {index: [10, 15], autotile: quarters, frames: 40, pass: solid, tags: low}
      "'": {index: 40}
      ",": {index: 41}
      "o": {index: 42, pass: solid}
      "T": {template: tree}
      "%": {template: bush}
      "s": {template: slime}
      "f": {template: spitter}
      "W": {template: action.switch}
      "G": {template: switch_gate}

maps:
  wood:
    title: The Wood
    tileset: wood
    music: wood
    layers:
      - image: art/grass.png
      - name: ground
        rows: |
          ##################################
          ###~~~~~~~###...######xxxxxxx#####
          ##~~W~~~~~~##...####..xxxxxxx..###
          ##~~~~~~~~~###G####.o.xxxxxxx...##
          ##~~~~~~~~......##....xxx:xxx..o.#
          #..~~~~~........##.'....:::....'.#
          #.'.......'.'...##..f...:::...f..#
          #.........,.....##.......:.......#
          #..T....:.'.'.T.##....%..:..%....#
          ##...,..:......####T..,..:...,.T##
          ########:################:########
          ########:################:########
          ##......:....'.####......:..%%..##
          #..xxx..:.......##...T...:...s...#
          #..xxx..:...T...##.%%....:.......#
          #.'.:'..:......%##.......:..,..T.#
          #...::::::::::%%::::::::::.......#
          #..............%##...,.....s..%%.#
          #......,....'...##....s.......o..#
          #.T....'..~~~..###.T....%%..'....#
          ##..,.....~~~~.####..'..%%.....'##
          ##################################
    events:
      house: {at: [4, 14], sprite: house}
      gran:
        at: [6, 15]
        sprite: gran
        solid: true
        on_action:
          - call: ask_gran()
      sword: {template: sword, at: [11, 7]}
      garden_heart: {template: action.big_heart, at: [14, 1]}
      pond_sign:
        template: action.sign
        at: [6, 6]
        self: {text: "The old garden opens to whoever can ring the stone in the pond."}
      oak: {at: [25, 4], sprite: oak, layer: below}
      way_in: {template: action.door, at: [25, 4], box: [16, 6], self: {map: hollow, at: threshold}}
      roots: {at: [25, 6]}
