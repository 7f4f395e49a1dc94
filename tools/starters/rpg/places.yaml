# Each character of a map is a tile from art.yaml. An event's `at` is its column and its row,
# counted from 0.

maps:
  village:
    title: Bellbrook
    tileset: country
    music: village
    layers:
      - rows: |
          TTTTTTTTTTTTTTTTTTTT
          T..,......,......,.T
          T.^^^^^......^^^^^.T
          T.^^^^^..,...^^^^^.T
          T.=o=o=......=o=o=.T
          T...:..,.......:...T
          T...:..........:.,.T
          T...::::::::::::::::
          T.,......:.........T
          T........:..,.~~~..T
          TTT..,...:...~~~~~.T
          T........:...~~~~~.T
          T...T....:.,..~~~..T
          T...T..,.........,.T
          TTTTTTTTTTTTTTTTTTTT
    events:
      grandma:
        template: rpg.person
        at: [10, 6]
        sprite: grandma
        self:
          name: Grandma
          lines:                        # one for each time that you talk
            - The Toad King has stolen our bell! He squats on it, at the far end of the east field.
            - Take Wren with you. She is down by the pond.
            - Buy a sword, and be sure to equip it from the menu.
      innkeeper: {template: rpg.inn, at: [4, 5], sprite: keeper, self: {price: 5}}
      shopkeeper:
        template: rpg.shop
        at: [15, 5]
        sprite: keeper
        self: {goods: [potion, herb, feather, sword, cloak]}
      inn_sign: {template: rpg.sign, at: [3, 5], self: {text: "The Sleepy Hen: beds for the weary."}}
      shop_sign: {template: rpg.sign, at: [16, 5], self: {text: Potions and sharp things.}}
      chest: {template: rpg.chest, at: [2, 12], self: {item: potion, count: 2}}
      gate: {template: rpg.door, at: [19, 7], self: {map: field, at: gate, facing: right}}

      wren:                             # an event that needs no template
        at: [12, 10]
        sprite: witch
        solid: true
        self: {joined: false}
        pages:
          - when: not self.joined
            on_action:
              - say: Toads hate fire, and fire is the spell that I am best at. I am coming too!
                speaker: Wren
              - call: rpg.join_party(rpg.fighters.wren, from = this)
              - jingle: rpg.treasure
              - set: self.joined = true
              - say: Wren joins the party.

  field:
    title: East Field
    tileset: country
    music: field
    layers:
      - rows: |
          TTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
          T....,..TTT...~~.....TT~~~~~TT
          T.......TT....~~..,..TT~~~~~TT
          T..,..........~~.....TT.,...TT
          T.....T...,..~~~..T..TT.....TT
          T............~~......TT...,.TT
          T..,.........~~...,..TTTT:TTTT
          ::::::::..T..~~..........:...T
          T......:.....~~..T....,..:...T
          T..T...::::::##:::::::::::.T.T
          T.....,......~~..............T
          TT...........~~~...,...TT..,.T
          TTT..,...T....~~......TTTT...T
          TTTT..........~~..,..........T
          TTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
    events:
      gate: {template: rpg.door, at: [0, 7], self: {map: village, at: gate, facing: left}}
      chest: {template: rpg.chest, at: [2, 1], self: {gold: 30}}
      far_chest: {template: rpg.chest, at: [19, 1], self: {item: feather}}
      wilds:
        template: rpg.region
        at: [0, 0]
        self: {troops: [one_blob, two_blobs, wasp_and_blob], steps: 12, whole_map: true}

      toad_king:
        at: [25, 4]
        sprite: toad_king
        solid: true
        on_action:
          - say: The bell? It woke me every single morning. It is my chair now. CROAK!
            speaker: Toad King
          - let: outcome = rpg.battle(rpg.troops.toad_king)
          - if: outcome == "won"
            then:
              - set: has_bell = true
              - say: Take it, take it! I shall just have to sleep under the mud.
                speaker: Toad King
              - call: ending()
