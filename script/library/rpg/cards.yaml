# A card for each hero, with a face, a name and two bars. They stand in a row at the top of a
# battle, and in a column at the right of a menu.

library: rpg

constants:
  card_height: 43
  hp_color: {type: color, value: "#78d878"}
  mp_color: {type: color, value: "#70b0f8"}
  alarm_color: {type: color, value: "#ff8070"}

commons:
  show_cards:
    do:
      - for: hero
        in: party
        do:
          - call: show_card(hero)

  refresh_cards:
    do:
      - if: shown("ui.menu.card0")
        then:
          - call: show_cards()

  card_width:
    returns: int
    do:
      - if: in_battle
        then:
          - return: min((screen.width - 8) / len(party), 140)
      - return: 140

  card_left:
    params: {place: 0}
    returns: int
    do:
      - if: in_battle
        then:
          - return: (screen.width - card_width() * len(party)) / 2 + card_width() * place
      - return: screen.width - 4 - card_width()

  card_top:
    params: {place: 0}
    returns: int
    do:
      - if: in_battle
        then:
          - return: 4
      - return: 4 + card_height * place

  show_card:
    params:
      hero: {type: fighters}
    do:
      - let: card = picture_of(hero)
      - let: place = find(party, hero)
      - let: [x = card_left(place), y = card_top(place)]
      - let: right = x + card_width() - 8
      - show: ${card}
        window: default
        at: [x, y]
        width: card_width()
        height: card_height
        layer: 52
      - set: x += 7
      - if: hero.sprite != "" and card_width() >= 130
        then:
          - {show: "${card}.face", sprite: "${hero.sprite}", at: [x - 1, y + 5], height: 32, layer: 53}
          - set: x += 35
      - {show: "${card}.name", text: "${hero.name}", color: "${ui.light}", at: [x, y + 4], layer: 53}
      - call: show_condition(card + ".condition", hero, right, y + 6)
      - if: x + picture_width(card + ".name") + picture_width(card + ".condition") >= right
        then:
          - call: move_condition_aside(card + ".condition", hero, right, y + card_height)
      - call: show_meter(card + ".hp", translate("HP"), hero.hp, hero.max_hp, hp_color, x, right, y + 17)
      - call: show_meter(card + ".mp", translate("MP"), hero.mp, hero.max_mp, mp_color, x, right, y + 27)

  # The hero's newest status, or else the level.
  show_condition:
    params: {picture: "", hero: {type: fighters}, right: 0, y: 0}
    do:
      - hide: ${picture}
      - {show: "${picture}", font: small, anchor: top_right, at: [right, y], layer: 53}
      - if: hero.hp == 0
        then:
          - {show: "${picture}", text: down, color: "${alarm_color}"}
      - elif: len(hero.statuses) > 0
        then:
          - let: newest = hero.statuses[len(hero.statuses) - 1]
          - {show: "${picture}", text: "${newest.name}", color: "${alarm_color}"}
        else:
          - {show: "${picture}", text: "Lv ${hero.level}", color: "${ui.accent}"}

  # Where a long name leaves no room, a status hangs below the card, and the level is left out.
  move_condition_aside:
    params: {picture: "", hero: {type: fighters}, right: 0, y: 0}
    do:
      - if: in_battle and (hero.hp == 0 or len(hero.statuses) > 0)
        then:
          - {show: "${picture}", outline: "${ui.ink}", at: [right, y]}
        else:
          - hide: ${picture}

  show_meter:
    params: {picture: "", name: "", value: 0, most: 0, color: {type: color}, left: 0, right: 0, y: 0}
    do:
      - show: ${picture}
        text: ${name} ${pad(value, 3)}
        font: small
        color: ${ui.light}
        at: [left, y]
        layer: 53
      - show: ${picture}.bar
        bar: value
        max: max(most, 1)
        color: ${color}
        at: [left + 38, y + 3]
        width: max(right - left - 38, 1)
        height: 6
        layer: 53
