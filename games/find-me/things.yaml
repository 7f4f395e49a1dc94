# どの部屋でも使うもの。

templates:
  # 行き先の部屋にある「to_いまの部屋」という戸の前に出る。
  door:
    solid: true
    self: {to: {type: map, value: ""}}
    on_player_touch:
      - call: go_to(self.to)

  candle:
    sprite: candle
    light: candle
    on_action:
      - say: ろうそくが燃えている。いつから燃えているのか、少しも短くならない。
      - if: ui.key_items.blank.owned
        then:
          - call: offer_items()
    on_signal:
      ui.item_used:
        - if: ui.used(ui.key_items.blank)
          then:
            - foreground:
                - say: 紙を火にかざすと、茶色い文字が浮かんできた。
                - call: read_letter()
                - set: ui.key_items.blank.owned = false
                - call: ui.receive(ui.key_items.letter)

commons:
  go_to:
    params: {room: {type: map}}
    do:
      - sound: slide
      - {fade: black, frames: 14, rule: art/drip.png}
      - teleport: ${room}
        at: to_${map.name}
      - {fade: clear, frames: 14, rule: art/drip.png}

  read_note:
    params: {words: {type: text, translate: true}}
    do:
      - sound: page
      - say: ${markup(words)}
        skin: paper
        position: middle
