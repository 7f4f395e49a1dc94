# What the `menu` button opens, and the lists of skills and items that a battle shares with it.

library: rpg

commons:
  menu:
    do:
      - let: cursor = 0
      - loop:
          - call: ui.open_menu()
          - call: show_cards()
          - set: cursor = pick_row(cursor)
          - if: cursor < 0
            then:
              - break
          - let: row = ui.pick_row.taken
          - hide: ui.menu.gold
          - if: ui.menus.party not in row.menus
            then:
              - hide: ui.menu.cards
          - match: row.id if row.run == ui.left_to_menu else ""
            cases:
              items:
                - call: item_list(standing(party)[0])
              skills:
                - call: with_hero(skill_screen)
              gear:
                - call: with_hero(gear_screen)
              save:
                - let: saved = ui.save_screen()
                - if: saved
                  then:
                    - break
          - call: ui.run_row(row)
          - if: ui.is_left()
            then:
              - break
      - call: ui.close_menu()

  # The party's rows and those of the pause menu, but for "Resume".
  pick_row:
    params:
      cursor: 0
    returns: int
    do:
      - let: offers = ui.offers_of([ui.menus.party, ui.menus.pause])
      - for: offer
        in: offers
        do:
          - if: offer.row == ui.menu_rows.resume
            then:
              - call: remove(offers, find(offers, offer))
      - call: show_gold(len(offers))
      - let: where = ui.place("top_left", ui.window_left(), list_top(), list_width())
      - return: ui.pick_row(offers, cursor, where)

  has_party: {returns: bool, do: [return: len(party) > 0]}
  can_use_items: {returns: bool, do: [return: len(bag()) > 0 and len(standing(party)) > 0]}

  # Under the menu's options, or under the cards if those leave no room.
  show_gold:
    params: {options: 0}
    do:
      - show: ui.menu.gold
        live: ${gold} gold
        window: default
        size: min(text_size(), max(ui.window_width() / 19, 12))
        anchor: bottom_left
        at: [ui.window_left(), screen.height - ui.margin()]
        layer: 52
      - let: room = screen.height - 2 * ui.margin() - picture_height("ui.menu.gold")
      - if: ui.window_height(options) > room
        then:
          - show: ui.menu.gold
            anchor: bottom_right
            at: [ui.window_left() + ui.window_width(), screen.height - ui.margin()]

  summary:
    returns: text
    do:
      - let: {names: {list: text}}
      - for: hero
        in: party
        do:
          - call: push(names, translate("${hero.name} Lv ${hero.level}"))
      - return: join(names, "   ")

  # Runs a screen for one hero after another, until the player backs out.
  with_hero:
    params:
      screen_for: {type: gear_screen}
    do:
      - call: make_room_for_list()
      - if: len(party) == 1
        then:
          - call: screen_for(party[0])
          - return
      - let: cursor = 0
      - loop:
          - choice:
              - option: ${hero.name}
                for: hero
                in: party
                do:
                  - call: screen_for(hero)
            at: [ui.window_left(), list_top()]
            width: list_width()
            remember: cursor
            on_cancel:
              - return

  skill_screen:
    params: &hero
      hero: {type: fighters}
    do:
      - if: len(known_skills(hero)) == 0
        then:
          - say: ${hero.name} knows no skills yet.
      - call: skill_list(hero)

  known_skills:
    params: *hero
    returns: {list: skills}
    do:
      - let: {known: {list: skills}}
      - for: skill
        in: hero.skills
        do:
          - if: skill.level <= hero.level
            then:
              - call: push(known, skill)
      - return: known

  bag:
    returns: {list: items}
    do:
      - let: {owned: {list: items}}
      - for: item
        in: items
        do:
          - if: item.owned > 0
            then:
              - call: push(owned, item)
      - return: owned

  # In a battle these two lists close after one use, and then give true.

  skill_list:
    params: *hero
    returns: bool
    do:
      - let: cursor = 0
      - loop:
          - call: make_room_for_list()
          - choice:
              - option: ${skill.name}
                for: skill
                in: known_skills(hero)
                detail: ${skill.cost} MP
                help: ${skill.about}
                enabled: hero.hp > 0 and can_cast(hero, skill)
                do:
                  - let: used = try_skill(hero, skill)
                  - if: used and in_battle
                    then:
                      - return: true
            at: [ui.window_left(), list_top()]
            width: list_width()
            remember: cursor
            on_cancel:
              - return: false

  item_list:
    params: *hero
    returns: bool
    do:
      - let: cursor = 0
      - loop:
          - call: make_room_for_list()
          - choice:
              - option: ${markup(label(item))}
                for: item
                in: bag()
                detail: ${item.owned}
                help: ${item.about}
                enabled: can_use(hero, item)
                do:
                  - if: item.used_on_events
                    then:
                      - {start: use_key_item(item), on: player}
                      - call: ui.leave_menu()
                      - return: true
                  - let: aimed_at = aim(hero, item.skill)
                  - if: len(aimed_at) > 0
                    then:
                      - call: use_item(hero, item, aimed_at)
                      - if: in_battle
                        then:
                          - return: true
            at: [ui.window_left(), list_top()]
            width: list_width()
            remember: cursor
            on_cancel:
              - return: false

  can_use:
    params:
      hero: {type: fighters}
      item: {type: items}
    returns: bool
    do:
      - return: not in_battle if item.used_on_events else item.skill != none and has_use(hero, item.skill)

  # Gives false if the player backs out.
  try_skill:
    params: &use
      hero: {type: fighters}
      skill: {type: skills}
    returns: bool
    do:
      - let: aimed_at = aim(hero, skill)
      - if: len(aimed_at) > 0
        then:
          - call: cast(hero, skill, aimed_at)
      - return: len(aimed_at) > 0

  # Asks whom a skill is for. Gives nobody if the player backs out.
  aim:
    params: *use
    returns: {list: fighters}
    do:
      - let: among = candidates(hero, skill)
      - if: skill.target.all or skill.target == targets.user
        then:
          - return: among
      - elif: skill.target.foes and len(among) == 1
        then:
          - return: among
      - elif: skill.target.foes
        then:
          - let: foe = pick_foe(among)
          - if: foe != none
            then:
              - return: [foe]
        else:
          - call: make_room_for_list()
          - choice:
              - option: ${ally.name}
                for: ally
                in: party
                help: HP ${ally.hp}/${ally.max_hp}   MP ${ally.mp}/${ally.max_mp}
                enabled: ally in among
                do:
                  - return: [ally]
            at: [ui.window_left(), list_top()]
            width: list_width()
            cursor: find(party, among[0])
            on_cancel: []
      - return: []
