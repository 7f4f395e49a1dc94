# A card for each hero, with a face, a name and two bars. They stand in a row at the top of a
# battle, and in a column at the right of a menu.

library: rpg

constants:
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
      - let: widest = min(ui.window_width() * 9 / 20, ui.scaled(180))
      - return: min(ui.window_width() / max(len(party), 1), widest) if in_battle else widest

  # A menu's column has to end above the message window.
  card_height:
    returns: int
    do:
      - let: full = full_card_height()
      - return: full if in_battle or column_fits(full) else low_card_height()

  full_card_height:
    returns: int
    do:
      - return: ui.label_height() + 2 * ui.small_height() + 2 * ui.scaled(3)

  # With the bars side by side, and no face.
  low_card_height:
    returns: int
    do:
      - return: ui.label_height() + ui.small_height() + ui.scaled(3)

  column_fits:
    params: {height: 0}
    returns: bool
    do:
      - return: height * len(party) + 2 * ui.margin() + ui.message_height() <= screen.height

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
      - return: ui.margin() + (0 if in_battle else card_height() * place)

  # In a battle. It leaves room for the mark of whose turn it is.
  below_cards:
    returns: int
    do:
      - return: card_top(0) + card_height() + ui.scaled(12)

  show_card:
    params:
      hero: {type: fighters}
    do:
      - call: count_gear(hero)                   # a script may have set its `gear`
      - let: card = picture_of(hero)
      - let: place = find(party, hero)
      - let: [x = card_left(place), y = card_top(place)]
      - let: right = x + card_width() - ui.scaled(7)
      - show: ${card}
        window: default
        at: [x, y]
        width: card_width()
        height: card_height()
        layer: 52
      - hide: ${card}.on
      - set: x += ui.scaled(7)
      - if: card_height() == low_card_height()
        then:
          - let: [middle = (x + right) / 2, gap = ui.scaled(2)]
          - call: show_name(card + ".on.name", hero, x, right, y + ui.scaled(1))
          - set: y += ui.label_height()
          - call: show_hp(card + ".on.hp", hero, x, middle - gap, y)
          - call: show_mp(card + ".on.mp", hero, middle + gap, right, y)
          - return
      - if: hero.sprite != "" and card_width() >= ui.scaled(130)
        then:
          - let: side = card_height() - ui.scaled(10)
          - call: show_face(card + ".on.face", hero, x + side / 2 - 1, y + card_height() / 2, side)
          - set: x += side + ui.scaled(3)
      - set: y += ui.scaled(3)
      - call: show_name(card + ".on.name", hero, x, right, y)
      - set: y += ui.label_height()
      - call: show_hp(card + ".on.hp", hero, x, right, y)
      - call: show_mp(card + ".on.mp", hero, x, right, y + ui.small_height() - 1)

  # Within a square of that side.
  show_face:
    params: {picture: "", hero: {type: fighters}, x: 0, y: 0, side: 0}
    do:
      - {show: "${picture}", sprite: "${hero.sprite}", anchor: center, at: [x, y], layer: 53}
      - call: ui.fit_within(picture, side, side)

  # Beside the name stands the newest status, or else the level if there is room.
  show_name:
    params: &line {picture: "", hero: {type: fighters}, left: 0, right: 0, y: 0}
    do:
      - let: [note = picture + ".note", trouble = trouble_of(hero), room = right - left]
      - let: gap = ui.scaled(3)
      - show: ${picture}
        color: ${ui.light}
        size: ui.label_size()
        anchor: left
        at: [left, y + ui.label_height() / 2]
        layer: 53
      - call: ui.fit_text(picture, translate(hero.name), room)
      - show: ${note}
        font: small
        size: ui.small_size()
        anchor: top_right
        at: [right, y + ui.label_height() - ui.small_height()]
        layer: 53
      - if: trouble == ""
        then:
          - {show: "${note}", text: "Lv ${hero.level}", color: "${ui.accent}"}
        else:
          - {show: "${note}", color: "${alarm_color}"}
          - call: ui.fit_text(note, trouble, room)
      - if: picture_width(picture) + picture_width(note) + gap <= room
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
          - call: ui.fit_text(picture, translate(hero.name), room - picture_width(note) - gap)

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
        size: ui.small_size()
        color: ${ui.light}
        at: [left, y]
        layer: 53
      - let: widest = "MP " + pad(0, max(len(text(most)), 3), "0")     # so that the bars line up
      - let: width = text_width(widest, "ui.small_text", ui.small_size())
      - set: left += max(picture_width(picture), width) + ui.scaled(2)
      - let: thickness = ui.small_size() * 3 / 5
      - if: right - left >= 6
        then:
          - show: ${picture}.bar
            bar: value
            max: max(most, 1)
            color: ${color}
            at: [left, y + (ui.small_height() - thickness + 1) / 2]
            width: right - left
            height: thickness
            layer: 53
