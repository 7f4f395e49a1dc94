# The screen on which a hero's gear is changed.

library: rpg

records:
  bonus:
    fields: {name: "", amount: 0}

commons:
  gear_screen:
    params:
      hero: {type: fighters}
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
      - let: item = worn(hero, slot)
      - return: translate("${slot.name} (none)") if item == none else label(item)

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
      - let: [new = bonuses(item), old = bonuses(rival)]
      - let: [line = "", glue = character(160)]  # a space at which no line breaks
      - for: i
        from: 0
        to: len(new) - 1
        do:
          - let: gain = new[i].amount - (old[i].amount if rival != none else 0)
          - if: gain != 0
            then:
              - let: opening = format("<color=${hp_color}>+") if gain > 0 else format("<color=${alarm_color}>")
              - set: line += format("${new[i].name}${glue}${opening}${gain}</color>  ")
      - return: line

  bonuses:
    params:
      item: {type: items}
    returns: {list: bonus}
    do:
      - if: item == none
        then:
          - return: []
      - return: >-
          [bonus(translate("HP"), item.raises_max_hp), bonus(translate("MP"), item.raises_max_mp),
          bonus(translate("Attack", "stat"), item.attack), bonus(translate("Defense"), item.defense),
          bonus(translate("Magic"), item.magic), bonus(translate("Speed"), item.speed)]
