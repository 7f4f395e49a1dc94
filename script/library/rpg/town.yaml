# Shops and inns. The templates that place them on a map are in events.yaml.

library: rpg

commons:
  open_shop:
    params:
      goods: {list: items}
      greeting: {value: Welcome! What will it be?, translate: true}
    do:
      - let: cursor = 0
      - call: show_purse()
      - loop:
          - choice:
              - option: Buy
                help: ${greeting}
                do:
                  - call: buy_list(goods)
              - option: Sell
                help: ${greeting}
                enabled: len(bag()) > 0
                do:
                  - call: sell_list()
              - option: Leave
                help: ${greeting}
                cancel: true
                do:
                  - break
            at: [ui.window_left(), ui.margin()]
            remember: cursor
      - call: ui.close_menu()

  show_purse:
    do:
      - call: show_gold()
      - show: ui.menu.gold
        anchor: top_right
        at: [ui.window_left() + ui.window_width(), ui.margin()]

  # The room that the purse leaves.
  counter_width:
    returns: int
    do:
      - let: purse = max(picture_width("ui.menu.gold") + 2, 100)
      - return: min(ui.window_width() - purse, ui.menu_width(300))

  buy_list:
    params:
      goods: {list: items}
    do:
      - let: cursor = 0
      - loop:
          - choice:
              - option: ${markup(label(item))}
                for: item
                in: goods
                when: item.price > 0
                detail: ${item.price}
                help: ${item.about}<br>${markup(advice(item))}
                enabled: most_affordable(item) > 0
                do:
                  - call: buy(item)
            at: [ui.window_left(), ui.margin()]
            width: counter_width()
            remember: cursor
            on_cancel:
              - return

  # Markup: how many the party has, or what a piece of gear does and who can wear it.
  advice:
    params: &item
      item: {type: items}
    returns: text
    do:
      - if: item.slot == none
        then:
          - return: translate("You have ${item.owned}.")
      - let: {wearers: {list: text}}
      - for: hero
        in: party
        do:
          - if: can_wear(hero, item)
            then:
              - call: push(wearers, ui.plain(translate(hero.name)))
      - return: comparison(item, none) + "<br>" + join(wearers, " / ")

  most_affordable:
    params: *item
    returns: int
    do:
      - return: clamp(gold / item.price, 0, room_for(item)) if item.price > 0 else 0

  buy:
    params: *item
    do:
      - let: count = 1
      - if: item.slot == none
        then:
          - set: count = how_many(item, item.price, most_affordable(item))
      - set: count = min(count, most_affordable(item))      # other scripts ran meanwhile
      - if: count == 0
        then:
          - return
      - set: gold -= count * item.price
      - call: give(item, count)
      - sound: coins
      - choice:
          - option: ${hero.name}
            for: hero
            in: party
            when: can_wear(hero, item)
            help: Who will wear it?<br>${markup(comparison(item, worn(hero, item.slot)))}
            do:
              - call: equip(hero, item)
          - option: Not now
            when: item.slot != none
            help: Who will wear it?
            cancel: true
        at: [ui.window_left(), ui.margin()]
        width: counter_width()

  sell_list:
    do:
      - let: cursor = 0
      - loop:
          - choice:
              - option: ${markup(label(item))}
                for: item
                in: bag()
                detail: ${offer_for(item)}
                help: ${item.about}<br>You have ${item.owned}.
                enabled: item.price > 0
                do:
                  - let: count = how_many(item, offer_for(item), item.owned)
                  - set: count = min(count, item.owned)     # other scripts ran meanwhile
                  - if: count > 0
                    then:
                      - set: item.owned -= count
                      - set: gold += count * offer_for(item)
                      - sound: coins
            at: [ui.window_left(), ui.margin()]
            width: counter_width()
            remember: cursor
            on_cancel:
              - return

  offer_for:
    params: *item
    returns: int
    do:
      - return: item.price * sell_percent / 100

  # Gives 0 for `cancel`.
  how_many:
    params: {item: {type: items}, price: 0, most: 1}
    returns: int
    do:
      - show: ui.menu.question
        text: "${markup(label(item))}: ${price} ${price|gold} each.<br>How many?"
        window: default
        anchor: bottom
        at: [screen.width / 2, screen.height - ui.margin()]
        width: ui.window_width()
        layer: 52
      - call: ui.fit_height("ui.menu.question", room_below_number())
      - {ask_number: 1, min: 1, max: most, cancel: 0}
      - hide: ui.menu.question
      - return: answer.number

  # The number is dialled in the middle of the screen, in a window less than two lines high.
  room_below_number:
    returns: int
    do:
      - return: (screen.height - ui.window_height(2)) / 2 - ui.margin()

  # Gives true if the party stayed the night.
  open_inn:
    params: {price: 0}
    returns: bool
    do:
      - call: show_purse()
      - if: ui.message_height() + ui.window_height(2) + ui.window_height(1) > screen.height
        then:                                    # "Yes" and "No" need the right side
          - {show: ui.menu.gold, anchor: top_left, at: [ui.window_left(), ui.margin()]}
      - let: stays = ui.confirm(translate("A bed is ${price} ${price|gold}. Will you stay?"), safe = true)
      - call: ui.close_menu()
      - if: not stays
        then:
          - return: false
      - if: gold < price
        then:
          - say: I am afraid you cannot afford it.
          - return: false
      - set: gold -= price
      - call: sleep()
      - say: Good morning! You look well rested.
      - return: true

  sleep:
    do:
      - fade: ${ui.ink}
      - {jingle: lullaby, wait: true}
      - call: rest()
      - fade: clear
