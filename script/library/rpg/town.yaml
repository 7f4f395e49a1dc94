# Shops and inns. The templates that place them on a map are in events.yaml.

library: rpg

commons:
  open_shop:
    params:
      goods: {list: items}
      greeting: {value: Welcome! What will it be?, translate: true}
    do:
      - let: cursor = 0
      - call: show_gold()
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
            remember: cursor
      - call: ui.close_menu()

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
                detail: ${item.price}
                help: ${item.about}<br>${markup(advice(item))}
                enabled: most_affordable(item) > 0
                do:
                  - call: buy(item)
            at: [4, 4]
            width: 200
            rows: 7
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
              - call: push(wearers, replace(translate(hero.name), "<", "<<"))
      - return: comparison(item, none) + "<br>" + join(wearers, " / ")

  most_affordable:
    params: *item
    returns: int
    do:
      - if: item.price == 0
        then:
          - return: max_owned - item.owned
      - return: min(gold / item.price, max_owned - item.owned)

  buy:
    params: *item
    do:
      - let: count = 1
      - if: item.slot == none
        then:
          - set: count = how_many(most_affordable(item))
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

  sell_list:
    do:
      - let: cursor = 0
      - loop:
          - choice:
              - option: ${markup(label(item))}
                for: item
                in: bag()
                detail: ${item.price * sell_percent / 100}
                help: ${item.about}<br>You have ${item.owned}.
                enabled: item.price > 0
                do:
                  - let: count = how_many(item.owned)
                  - if: count > 0
                    then:
                      - set: item.owned -= count
                      - set: gold += count * (item.price * sell_percent / 100)
                      - sound: coins
            at: [4, 4]
            width: 200
            rows: 7
            remember: cursor
            on_cancel:
              - return

  # Gives 0 for `cancel`.
  how_many:
    params: {most: 1}
    returns: int
    do:
      - show: ui.menu.question
        text: How many?
        window: default
        anchor: bottom
        at: [screen.width / 2, screen.height / 2 - 24]
        layer: 52
      - {ask_number: 1, min: 1, max: most, cancel: 0}
      - hide: ui.menu.question
      - return: answer.number

  # Gives true if the party stayed the night.
  open_inn:
    params: {price: 0}
    returns: bool
    do:
      - call: show_gold()
      - let: stays = ui.confirm(translate("A bed is ${price} gold. Will you stay?"), safe = true)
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
