maps:
  cave:
    tileset: ground
    layers:
      - rows: |
          ....
          ..#.
          #...
    events:
      bat:
        at: [0, 1]
        self: {worth: 0}
        on_action:
          - let: {pack: {list: int, value: [7, 8]}}
          - let: turns = kit.count() + pack[0] + items.herb.cost
          - say: ${NAMES[0]} <icon=star> ${turns} ${motto}
          - say: ${keys} ${keys|key|keys}
          - {teleport: field, at: HOME}
          - {teleport: field, pixel: [8, turns]}
          - {teleport: "${mood}", at: [0, 0]}
          - {show: purse, live: "Gold ${gold}"}
          - {show: ring, live: "Keys ${keys}"}
      well:
        at: [1, 0]
        when: keys == 1
        auto:
          - if: has_tag(event("coin_3_1"), "hidden")
            then:
              - say: Good day
          - match: gold
            cases:
              1: [call: pay(amount = 1)]
              9000: [say: Good night]
          - set: keys = 0
