# Where the lists of skills, items and gear stand: beside the cards in a menu, and below them in a
# battle. If the letters are too large for both, the cards give way while a list is open.

library: rpg

commons:
  list_top:
    returns: int
    do:
      - return: top_below_cards() if in_battle and shown("ui.menu.cards.n0") else ui.margin()

  list_width:
    returns: int
    do:
      - if: is_cramped() and not shown("ui.menu.cards.n0")
        then:
          - return: ui.window_width()
      - return: ui.window_width() * 2 / 3 if in_battle else width_beside_cards()

  width_beside_cards:
    returns: int
    do:
      - return: ui.window_width() - card_width() - 2

  # On a low screen the list covers the mark of whose turn it is, but never a status under a card.
  top_below_cards:
    returns: int
    do:
      - for: hero
        in: party
        do:
          - if: trouble_of(hero) != ""
            then:
              - return: max(below_cards(), card_top(0) + card_height() + ui.small_height())
      - return: clamp(screen.height / 4, card_top(0) + card_height(), below_cards() - 1) + 1

  # A list needs two rows, and the width of ten kanji.
  is_cramped:
    returns: bool
    do:
      - if: in_battle
        then:
          - let: room = screen.height - ui.margin() - ui.message_height() - top_below_cards()
          - return: room < ui.window_height(2)
      - return: width_beside_cards() < 10 * text_size() or not column_fits(low_card_height())

  make_room_for_list:
    do:
      - if: is_cramped()
        then:
          - hide: ui.menu.cards
          - hide: rpg.battle.turn

  bring_cards_back:
    do:
      - if: not shown("ui.menu.cards.n0")
        then:
          - call: show_cards()
