maps:
  field:
    tileset: ground
    layers:
      - rows: |
          ....#
          ...o.
          ..#..
    events:
      gate:
        at: [0, 0]
        pages:
          - when: gold > 3
            on_action:
              - say: Good day
              - {teleport: cave, at: [1, 1]}
              - call: pay()
          - when: gold > 4
            on_action:
              - say: You have ${gold} coins
              - {teleport: cave, at: bat}
              - {show: purse, live: "Gold ${gold}"}
      bat: {at: [3, 0]}
      clerk:
        at: [1, 0]
        template: coin
        on_action:
          - set: self.seen = 1 + price()
          - match: mood
            cases:
              calm: [say: Good night]
              Hello: [set: motto = "Sword"]
          - while: turns < 3
            do:
              - call: rest()
