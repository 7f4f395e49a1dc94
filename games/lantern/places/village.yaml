maps:
  village:
    title: Emberwick
    file: maps/village.tmx
    music: hearth
    events:
      north_gate: {template: rpg.door, self: {map: moor, at: south_road}}
      inn_door: {template: rpg.door, self: {map: inn, at: doormat}}
      signpost: {template: rpg.sign, self: {text: "North: Reedmoor and the Old Beacon."}}
      garden_chest: {template: rpg.chest, self: {gold: 15}}
      trader:
        template: rpg.shop
        sprite: trader
        self:
          goods: [bun, mint, dew, feather, crook, coat]
          greeting: Buy something, quick, while I can still see the coins.

      home_door:
        on_action:
          - mina: If I go in, I'll only sit down. Not until the flame is back.

      odas_door:
        on_action:
          - say: Five names are carved in the door, one for each keeper. There is room for a sixth.

      great_lantern:
        sprite: great_lantern
        solid: true
        on_action:
          - say: The glass is still warm.

      bram: {when: len(rpg.party) < 2 or flame_home, sprite: bram, facing: up, movement: grid}

      oda:
        sprite: oda
        solid: true
        facing: right
        self: {gave_purse: false}
        on_action:
          - call: rpg.face_player()
          - if: self.gave_purse
            then:
              - oda: Fire is wasted on wet things and stone. Let Bram see to those.
              - return
          - set: self.gave_purse = true
          - oda: This was for the feast. Buy that boy a proper stick with it.
          - set: rpg.gold += 30
          - sound: rpg.coins
          - say: Oda gives you 30 gold.

      pip:
        sprite: pip
        solid: true
        movement: {kind: grid, speed: 1, behavior: wander, range: 1}
        self: {asked: false, thanked: false}
        on_action:
          - call: rpg.face_player()
          - if: self.thanked
            then:
              - pip: He says he wasn't lost. He says we were.
          - elif: cat_found
            then:
              - set: self.thanked = true
              - pip: You found him! Have his bell. He only hides it anyway.
              - call: rpg.receive(rpg.items.cat_bell)
          - elif: self.asked
            then:
              - pip: He's orange, and he likes flowers. Try the far north-west!
            else:
              - set: self.asked = true
              - pip: Marmalade ran after the moth! Will you look for him on the moor?

      cat:
        when: cat_found or flame_home
        sprite: cat
        movement: {kind: grid, speed: 1, behavior: wander, range: 2}
        on_action:
          - sound: meow
          - say: Marmalade acts as if you had never met.

      fisher:
        sprite: fisher
        solid: true
        facing: left
        self: {talks: 0}
        on_action:
          - call: rpg.face_player()
          - set: self.talks += 1
          - match: self.talks
            cases:
              1:
                - finch: Forty years I've watched those moths. They never took a thing till this early frost.
              2:
                - finch: Back again? Nobody ever comes back. Here, for listening.
                - call: rpg.receive(rpg.items.dew)
            else:
              - finch: When a moth goes up, she's about to come down. Cover your head.
          - set: this.facing = "left"

      watchman:
        sprite: watchman
        solid: true
        movement: {kind: grid, speed: 1, route: [down 2, wait 90, up 2, face down, wait 90]}
        on_action:
          - call: rpg.face_player()
          - if: toad_gone
            then:
              - holt: You shifted the toad? I've been paying him since June.
            else:
              - holt: I'd come too, but somebody has to watch. Mind the toad on the bridge.

  inn:
    title: The Sleeping Goat
    file: maps/inn.tmx
    music: hearth
    events:
      exit: {template: rpg.door, self: {map: village, at: inn_porch}}
      innkeeper: {template: rpg.inn, sprite: innkeeper, self: {price: 5}}
      guest:
        template: rpg.person
        sprite: fisher
        movement: {speed: 1, behavior: wander, range: 2}
        self:
          name: Pedlar
          lines:
            - I sheltered in the Old Beacon once. Whoever built it was fond of riddles.
            - You can save from the menu, you know. I always do before a staircase.
