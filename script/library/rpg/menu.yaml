# What the `menu` button opens, and the lists of skills and items that a battle shares with it.

library: rpg

commons:
  menu:
    do:
      - let: cursor = 0
      - loop:
          - call: ui.open_menu()
          - call: show_cards()
          - call: show_gold()
          - choice:
              - option: Items
                enabled: len(bag()) > 0 and len(standing(party)) > 0
                do:
                  - hide: ui.menu.gold
                  - call: item_list(standing(party)[0])
              - option: Skills
                enabled: len(party) > 0
                do:
                  - call: with_hero(skill_screen)
              - option: Gear
                enabled: len(party) > 0
                do:
                  - call: with_hero(gear_screen)
              - option: Save
                when: ui.save_slots > 0
                enabled: ui.can_save
                do:
                  - call: ui.close_menu()
                  - let: saved = ui.save_screen()
                  - if: saved
                    then:
                      - break
              - option: Load
                when: ui.save_slots > 0
                enabled: ui.any_save()
                do:
                  - call: ui.close_menu()
                  - call: ui.load_screen()
              - option: Options
                do:
                  - call: ui.close_menu()
                  - call: ui.options_screen()
              - option: Back to title
                do:
                  - call: ui.close_menu()
                  - call: ui.open_menu()
                  - call: ui.offer_title()
            at: [ui.window_left(), list_top()]
            width: list_width()
            remember: cursor
            on_cancel:
              - break
      - call: ui.close_menu()

  # Under the menu's options, or under the cards if those leave no room.
  show_gold:
    do:
      - show: ui.menu.gold
        live: ${gold} gold
        window: default
        size: min(text_size(), max(ui.window_width() / 19, 12))
        anchor: bottom_left
        at: [ui.window_left(), screen.height - ui.margin()]
        layer: 52
      - let: [options = 7, room = screen.height - 2 * ui.margin() - picture_height("ui.menu.gold")]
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
      - hide: ui.menu.gold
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
                enabled: item.skill != none and has_use(hero, item.skill)
                do:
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
                enabled: find(among, ally) >= 0
                do:
                  - return: [ally]
            at: [ui.window_left(), list_top()]
            width: list_width()
            cursor: find(party, among[0])
            on_cancel: []
      - return: []

  gear_screen:
    params: *hero
    do:
      - let: cursor = 0
      - loop:
          - let: needed = xp_formula(hero.level)
          - choice:
              - option: ${markup(slot_label(hero, slot))}
                for: slot
                in: slots
                help: |-
                  <color=${ui.accent}>${hero.name}</color>   Experience ${hero.xp}/${needed}
                  HP ${hero.max_hp}   Attack ${attack_of(hero)}   Defense ${defense_of(hero)}
                  MP ${hero.max_mp}   Magic ${magic_of(hero)}   Speed ${speed_of(hero)}
                do:
                  - call: change_gear(hero, slot)
            at: [ui.window_left(), list_top()]
            width: list_width()
            remember: cursor
            on_cancel:
              - return

  slot_label:
    params: &slot
      hero: {type: fighters}
      slot: {type: slots}
    returns: text
    do:
      - if: worn(hero, slot) == none
        then:
          - return: translate("${slot.name} (none)")
      - return: label(worn(hero, slot))

  change_gear:
    params: *slot
    do:
      - choice:
          - option: ${markup(label(item))}
            for: item
            in: bag()
            when: item.slot == slot and can_wear(hero, item)
            help: ${item.about}<br>${markup(comparison(item, worn(hero, slot)))}
            do:
              - call: equip(hero, item)
          - option: Take off
            enabled: worn(hero, slot) != none
            do:
              - call: unequip(hero, slot)
        at: [ui.window_left(), list_top()]
        width: list_width()
        on_cancel: []

  # Markup for how one piece of gear differs from another, or from `none`: "Attack +3".
  comparison:
    params:
      item: {type: items}
      rival: {type: items}
    returns: text
    do:
      - let: names = [translate("Attack", "stat"), translate("Defense")]
      - call: push(names, translate("Magic"))
      - call: push(names, translate("Speed"))
      - let: new = bonuses(item)
      - let: old = bonuses(rival)
      - let: [line = "", glue = character(160)]  # a space at which no line breaks
      - for: i
        from: 0
        to: len(names) - 1
        do:
          - if: new[i] > old[i]
            then:
              - set: line += format("${names[i]}${glue}<color=${hp_color}>+${new[i] - old[i]}</color>  ")
          - elif: new[i] < old[i]
            then:
              - set: line += format("${names[i]}${glue}<color=${alarm_color}>${new[i] - old[i]}</color>  ")
      - return: line

  bonuses:
    params:
      item: {type: items}
    returns: {list: int}
    do:
      - if: item == none
        then:
          - return: [0, 0, 0, 0]
      - return: [item.attack, item.defense, item.magic, item.speed]
