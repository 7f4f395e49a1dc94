variables:
  toad_gone: false

maps:
  moor:
    title: Reedmoor
    file: maps/moor.tmx
    music: reeds
    events:
      west: {template: rpg.region, self: {troops: [puffcaps, frog], steps: 18}}
      east: {template: rpg.region, self: {troops: [frog, wisps, bog_party], steps: 18}}
      south_gate: {template: rpg.door, self: {map: village, at: north_road}}
      tower_door: {template: rpg.door, self: {map: hall, at: entrance}}
      signpost: {template: rpg.sign, self: {text: Follow the path for the Beacon. Leave it for everything else.}}
      milestone: {template: rpg.sign, sprite: plaque, self: {text: "This light is for whoever is out in the dark."}}
      reed_chest: {template: rpg.chest, self: {item: coat}}
      pond_chest: {template: rpg.chest, self: {item: feather, gold: 20}}
      grove_chest: {template: rpg.chest, self: {item: dew, count: 2}}

      cat:
        when: not cat_found
        sprite: cat
        solid: true
        on_action:
          - sound: meow
          - mina: Marmalade! Pip is worried sick. Home, this minute.
          - say: He thinks it over, and sets off as if it were his own idea.
          - set: cat_found = true

      toad:
        when: not toad_gone
        sprite: small_toad
        solid: true
        on_player_touch: &toll
          - sound: croak
          - {say: "My bridge. Toll's a hundred gold. It goes up after dark.", speaker: Toll Toad}
          - choice:
              - option: Fight
                do:
                  - let: outcome = rpg.battle(rpg.troops.toad)
                  - if: outcome == "won"
                    then:
                      - set: toad_gone = true
                      - bram: It isn't even his bridge. My uncle built it.
              - option: Pay
                enabled: rpg.gold >= 100
                do:
                  - set: [rpg.gold -= 100, toad_gone = true]
                  - {say: "Nobody has ever paid it all before. I shall retire.", speaker: Toll Toad}
              - option: Leave
                cancel: true
        on_action: *toll

      toad_stall:
        template: rpg.shop
        when: toad_gone
        sprite: small_toad
        self:
          goods: [bun, mint, dew, feather, cape]
          greeting: I've given up tolls. It turns out people will pay you if they get something back.
