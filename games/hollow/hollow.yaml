# Inside the oak: twelve rooms of 17 by 11 cells. The way in is at the bottom, in the middle.
#
#   great key   the Gloam    a heart
#   archery     great door   the bow
#   a key       crossroads   two blocks
#   the snail   threshold    a key

tilesets:
  hollow:
    image: art/tiles.png
    tiles:
      ".": {}                                    # the floor shows through
      "#": {index: 20, autotile: quarters, pass: solid}
      "_": {index: 25, autotile: quarters, tags: pit}
      "~": {index: [30, 35], autotile: quarters, frames: 40, pass: solid, tags: low}
      ",": {index: 43}
      "*": {index: [44, 45], frames: 30, pass: solid}
      "o": {index: 46, pass: solid}
      "u": {template: pot}
      "s": {template: slime}
      "b": {template: bat}
      "f": {template: spitter}
      "B": {template: action.block}
      "P": {template: action.plate}
      "W": {template: action.switch}
      "L": {template: action.locked_door}
      "G": {template: switch_gate}
      "T": {template: trap_gate}
      "F": {template: flag}

maps:
  hollow:
    title: The Hollow
    tileset: hollow
    music: hollow
    layers:
      - image: art/floor.png
      - name: ground
        rows: |
          ###################################################
          #*.....,.,.....*##*.,.........,.*##f___..*.*..___f#
          #..s.........s..##...............##____.......____#
          #....ooo.ooo....##...............##____.......____#
          #....oP...Po....##...............##...............#
          #......BBB......##.,...........,.##..b....,....b..#
          #....o..P..o....##...............##...............#
          #....ooo.ooo....##...............##____.......____#
          #.,...........,.##...............##____.......____#
          #u.............u##u..,.......,..u##f___.......___f#
          ########.################T################.########
          ########G################.################T########
          #W___.......___W##~~~~*o...o*~~~~##W~~...........*#
          #____.f...f.____##~~~~.......~~~~##~~~..f.....f...#
          #____.......____##~~...........~~##~~~............#
          #...............##...............##..........,....#
          #..b....,................F........G...............#
          #....b..........##...............##...s.......s...#
          #_______________##..,.........,..##.....,.........#
          #_______________##...............##.b...........b.#
          #_f_____W_____f_##uuu.........uuu##*.............*#
          #########################.################T########
          #########################G################L########
          #*.............*##*....o...o..~~W##*.............*#
          #..b.......b....##..s.........~~~##..~~~.....~~~..#
          #....o.....o....##............~~~##..~P.......P~..#
          #.,.............##....,..........##..~~~.....~~~..#
          #..s............T................L................#
          #.........,.....##...........,...##.....oBo.....,.#
          #....o.....o....##..s.........s..##.,....B..o.....#
          #..s.......b....##...............##...............#
          #*.............*##uu,.........,uu##u.............u#
          #########################.################G########
          #########################G################.########
          #*.u.u.....~~~~~##*.............*##______...______#
          #..........~~~~~##...............##_f____.........#
          #u..........~~~.##..o.........o..##______.........#
          #...............##.......P.......##_____________..#
          #..........................,.....##u..___.........#
          #...............##....B..........##...___......b..#
          #u....,.......,.##..o.........o..##...___..._____*#
          #~~~............##...............##.........______#
          #~~~~~...u.u...*##u,....*.*....,u##.b.......____f_#
          #########################.#########################
    events:
      threshold: {at: [25, 41]}
      way_out: {template: action.door, at: [25, 43], box: [16, 6], self: {map: wood, at: roots}}
      snail:
        at: [5, 38]
        sprite: snail
        solid: true
        on_action:
          - call: ask_snail()

      first_key:
        template: action.chest
        at: [8, 27]
        self: {holds: action.key, appears_when: action.enemies_beaten}
      second_key: {template: action.chest, at: [36, 38], self: {holds: action.key}}
      bow:
        template: action.chest
        at: [42, 15]
        self: {holds: bow, appears_when: action.enemies_beaten}
      heart:
        template: action.chest
        at: [42, 2]
        self: {holds: action.big_heart, appears_when: action.enemies_beaten}
      great_key:
        template: action.chest
        at: [8, 1]
        self: {holds: great_key, appears_when: action.switches_pressed}

      great_door:
        template: action.locked_door
        at: [25, 11]
        sprite: great_door
        self: {key: great, text: Something breathes behind this door. Its lock is cold and blue.}
      gloam: {template: husk, at: [25, 3]}
