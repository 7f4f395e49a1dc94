# A card for each hero, with a face, a name and two bars. They stand in a row at the top of a
# battle, and in a column at the right of a menu.

library: rpg

constants:
  full_card_height: 42
  low_card_height: 28                            # with the bars side by side, and no face
  hp_color: {type: color, value: "#78d878"}
  mp_color: {type: color, value: "#70b0f8"}
  alarm_color: {type: color, value: "#ff8070"}

commons:
  show_cards:
    static: {count: 0}
    do:
      - if: count != len(party)
        then:
          - hide: ui.menu.cards
      - set: count = len(party)
      - for: hero
        in: party
        do:
          - call: show_card(hero)

  refresh_cards:
    do:
      - if: shown("ui.menu.cards.n0")
        then:
          - call: show_cards()

  card_width:
    returns: int
    do:
      - let: widest = min(ui.window_width() * 9 / 20, 180)
      - if: in_battle
        then:
          - return: min(ui.window_width() / max(len(party), 1), widest)
      - return: widest

  # A menu's column has to end above the message window.
  card_height:
    returns: int
    do:
      - if: in_battle or full_card_height * len(party) + 2 * ui.margin() + 62 <= screen.height
        then:
          - return: full_card_height
      - return: low_card_height

  card_left:
    params: {place: 0}
    returns: int
    do:
      - if: in_battle
        then:
          - return: (screen.width - card_width() * len(party)) / 2 + card_width() * place
      - return: ui.window_left() + ui.window_width() - card_width()

  card_top:
    params: {place: 0}
    returns: int
    do:
      - if: in_battle
        then:
          - return: ui.margin()
      - return: ui.margin() + card_height() * place

  # In a battle. It leaves room for the mark of whose turn it is.
  below_cards:
    returns: int
    do:
      - return: card_top(0) + card_height() + 12

  show_card:
    params:
      hero: {type: fighters}
    do:
      - let: card = picture_of(hero)
      - let: place = find(party, hero)
      - let: [x = card_left(place), y = card_top(place)]
      - let: right = x + card_width() - 7
      - show: ${card}
        window: default
        at: [x, y]
        width: card_width()
        height: card_height()
        layer: 52
      - hide: ${card}.on
      - set: [x += 7, y += 4]
      - if: card_height() == low_card_height
        then:
          - let: middle = (x + right) / 2
          - call: show_name(card + ".on.name", hero, x, right, y - 2)
          - call: show_hp(card + ".on.hp", hero, x, middle - 2, y + 10)
          - call: show_mp(card + ".on.mp", hero, middle + 2, right, y + 10)
          - return
      - if: hero.sprite != "" and card_width() >= 130
        then:
          - call: show_face(card + ".on.face", hero, x + 15, y + 17)
          - set: x += 35
      - call: show_name(card + ".on.name", hero, x, right, y)
      - call: show_hp(card + ".on.hp", hero, x, right, y + 13)
      - call: show_mp(card + ".on.mp", hero, x, right, y + 23)

  # Within 32 pixels each way. A small face is enlarged by a whole number.
  show_face:
    params: {picture: "", hero: {type: fighters}, x: 0, y: 0}
    do:
      - {show: "${picture}", sprite: "${hero.sprite}", anchor: center, at: [x, y], layer: 53}
      - let: size = max(max(picture_width(picture), picture_height(picture)), 1)
      - if: size > 32
        then:
          - {show: "${picture}", scale: 32.0 / size}
        else:
          - {show: "${picture}", scale: 32 / size}

  # Beside the name stands the newest status, or else the level if there is room.
  show_name:
    params: &line {picture: "", hero: {type: fighters}, left: 0, right: 0, y: 0}
    do:
      - let: [note = picture + ".note", trouble = trouble_of(hero), room = right - left]
      - {show: "${picture}", color: "${ui.light}", anchor: left, at: [left, y + 6], layer: 53}
      - call: ui.fit_text(picture, translate(hero.name), room)
      - {show: "${note}", font: small, anchor: top_right, at: [right, y + 2], layer: 53}
      - if: trouble == ""
        then:
          - {show: "${note}", text: "Lv ${hero.level}", color: "${ui.accent}"}
        else:
          - {show: "${note}", color: "${alarm_color}"}
          - call: ui.fit_text(note, trouble, room)
      - if: picture_width(picture) + picture_width(note) + 3 <= room
        then:
          - return
      - if: trouble == ""
        then:
          - hide: ${note}
      - elif: in_battle
        then:
          - {show: "${note}", outline: "${ui.ink}", at: [right, card_top(0) + card_height()]}
        else:
          - call: ui.fit_text(note, trouble, room / 2)
          - call: ui.fit_text(picture, translate(hero.name), room - picture_width(note) - 3)

  trouble_of:
    params:
      hero: {type: fighters}
    returns: text
    do:
      - if: hero.hp == 0
        then:
          - return: translate("down")
      - elif: len(hero.statuses) > 0
        then:
          - return: translate(hero.statuses[len(hero.statuses) - 1].name)
      - return: ""

  show_hp:
    params: *line
    do:
      - call: show_meter(picture, translate("HP"), hero.hp, hero.max_hp, hp_color, left, right, y)

  show_mp:
    params: *line
    do:
      - call: show_meter(picture, translate("MP"), hero.mp, hero.max_mp, mp_color, left, right, y)

  show_meter:
    params: {picture: "", name: "", value: 0, most: 0, color: {type: color}, left: 0, right: 0, y: 0}
    do:
      - show: ${picture}
        text: ${name} ${pad(value, max(len(text(most)), 3))}
        font: small
        color: ${ui.light}
        at: [left, y]
        layer: 53
      - set: left += picture_width(picture) + 2
      - if: right - left >= 6
        then:
          - show: ${picture}.bar
            bar: value
            max: max(most, 1)
            color: ${color}
            at: [left, y + 3]
            width: right - left
            height: 6
            layer: 53
