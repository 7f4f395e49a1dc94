# The party: its members, their levels, the bag and what they wear.

library: rpg

commons:
  # A hero joins in full health.
  join_party:
    params:
      hero: {type: fighters}
      from: {type: actor, value: none}           # where its follower starts, if not at the player
    do:
      - if: hero not in party
        then:
          - call: push(party, hero)
          - call: make_whole(hero)
          - call: refresh_cards()
          - call: line_up(from)

  leave_party:
    params: &hero
      hero: {type: fighters}
    do:
      - if: hero in party
        then:
          - call: remove(party, find(party, hero))
          - call: keep_one_standing()
          - call: refresh_cards()
          - call: line_up()

  # Outside a battle somebody has to walk on.
  keep_one_standing:
    do:
      - if: not in_battle and len(party) > 0 and len(standing(party)) == 0
        then:
          - set: party[0].hp = 1

  rest:
    do:
      - for: hero
        in: party
        do:
          - call: make_whole(hero)

  make_whole:
    params: &fighter
      fighter: {type: fighters}
    do:
      - call: count_gear(fighter)
      - set: [fighter.hp = fighter.max_hp, fighter.mp = fighter.max_mp]
      - set: fighter.statuses = []

  standing:
    params:
      group: {list: fighters}
    returns: {list: fighters}
    do:
      - let: {found: {list: fighters}}
      - for: fighter
        in: group
        do:
          - if: fighter.hp > 0
            then:
              - call: push(found, fighter)
      - return: found

  gain_xp:
    params:
      hero: {type: fighters}
      amount: {type: int}
    do:
      - set: hero.xp += amount
      - while: hero.level < max_level
        do:
          - let: needed = xp_formula(hero.level)
          - if: hero.xp < needed
            then:
              - break
          - set: hero.xp -= needed
          - call: level_up(hero)

  level_up:
    params: *hero
    do:
      - let: growth = hero.growth
      - set:
          - hero.level += 1
          - hero.max_hp += growth.max_hp
          - hero.max_mp += growth.max_mp
          - hero.attack += growth.attack
          - hero.defense += growth.defense
          - hero.magic += growth.magic
          - hero.speed += growth.speed
      - call: make_whole(hero)
      - call: refresh_cards()
      - sound: level_up
      - say: ${hero.name} is now level ${hero.level}!
      - for: skill
        in: hero.skills
        do:
          - if: skill.level == hero.level
            then:
              - say: ${hero.name} learns <color=${ui.accent}>${skill.name}</color>!

  # The bag.

  give:
    params: &items
      item: {type: items}
      count: 1
    do:
      - set: item.owned = max(item.owned + min(count, room_for(item)), 0)

  # Gear that is taken off always fits, so the bag can hold more than `max_owned`.
  room_for:
    params: &item
      item: {type: items}
    returns: int
    do:
      - return: max(max_owned - item.owned, 0)

  # Whether it is in the bag, or a member of the party wears it.
  has:
    params: *item
    returns: bool
    do:
      - for: hero
        in: party
        do:
          - if: item in hero.gear
            then:
              - return: true
      - return: item.owned > 0

  # Gives false, and takes nothing, if there are too few.
  take:
    params: *items
    returns: bool
    do:
      - if: item.owned < count
        then:
          - return: false
      - set: item.owned -= count
      - return: true

  # Gives, and says so.
  receive:
    params: *items
    do:
      - if: count > room_for(item)
        then:
          - if: room_for(item) > 0
            then:
              - call: receive(item, room_for(item))
          - say: You have no room for any more <color=${ui.accent}>${markup(label(item))}</color>.
          - return
      - call: give(item, count)
      - sound: treasure
      - if: count == 1
        then:
          - say: You got <color=${ui.accent}>${markup(label(item))}</color>!
        else:
          - say: You got <color=${ui.accent}>${markup(label(item))}</color> × ${count}!

  # Once the menus have closed, if it is started from one.
  use_key_item:
    params: *item
    static:
      in_use: {type: items}
    do:
      - foreground:
          - set: in_use = item
          - let: is_answered = ui.offer_item()
          - set: in_use = none
          - if: not is_answered
            then:
              - call: ui.no_effect()

  # For an event that hears `ui.item_used`: whether this item is being used on it.
  used:
    params: *item
    returns: bool
    do:
      - return: item != none and item == use_key_item.in_use and ui.answer_item()

  # Markup for an item: its icon and its name.
  label:
    params: *item
    returns: text
    do:
      - return: ui.with_icon(item.icon, translate(item.name))

  # Gear.

  worn:
    params: &slot
      hero: {type: fighters}
      slot: {type: slots}
    returns: items
    do:
      - for: item
        in: hero.gear
        do:
          - if: item.slot == slot
            then:
              - return: item
      - return: none

  can_wear:
    params: &gear
      hero: {type: fighters}
      item: {type: items}
    returns: bool
    do:
      - return: item.slot != none and (len(item.worn_by) == 0 or hero in item.worn_by)

  # Moves an item from the bag to the hero, and what was in its slot to the bag.
  equip:
    params: *gear
    do:
      - assert: can_wear(hero, item) and item.owned > 0
      - set: item.owned -= 1
      - call: put_away(hero, item.slot)
      - call: push(hero.gear, item)
      - call: count_gear(hero)

  unequip:
    params: *slot
    do:
      - call: put_away(hero, slot)
      - call: count_gear(hero)

  # Brings `max_hp` and `max_mp` in step with what is worn. It heals nobody, or gear could be put on
  # again and again.
  count_gear:
    params: *fighter
    do:
      - let: own_hp = fighter.max_hp - fighter.hp_from_gear
      - let: own_mp = fighter.max_mp - fighter.mp_from_gear
      - let: [hp = own_hp, mp = own_mp]
      - {for: item, in: fighter.gear, do: [set: [hp += item.raises_max_hp, mp += item.raises_max_mp]]}
      - set:
          - fighter.max_hp = max(hp, 1)
          - fighter.max_mp = max(mp, 0)
          - fighter.hp_from_gear = fighter.max_hp - own_hp
          - fighter.mp_from_gear = fighter.max_mp - own_mp
          - fighter.hp = min(fighter.hp, fighter.max_hp)
          - fighter.mp = min(fighter.mp, fighter.max_mp)

  put_away:
    params: *slot
    do:
      - let: item = worn(hero, slot)
      - if: item != none
        then:
          - call: remove(hero.gear, find(hero.gear, item))
          - set: item.owned += 1

  # A fighter's stats as they stand, with gear and statuses.

  attack_of:
    params: *fighter
    returns: int
    do:
      - let: total = fighter.attack
      - {for: item, in: fighter.gear, do: [set: total += item.attack]}
      - {for: status, in: fighter.statuses, do: [set: total = total * status.attack_percent / 100]}
      - return: total

  defense_of:
    params: *fighter
    returns: int
    do:
      - let: total = fighter.defense
      - {for: item, in: fighter.gear, do: [set: total += item.defense]}
      - {for: status, in: fighter.statuses, do: [set: total = total * status.defense_percent / 100]}
      - return: total

  magic_of:
    params: *fighter
    returns: int
    do:
      - let: total = fighter.magic
      - {for: item, in: fighter.gear, do: [set: total += item.magic]}
      - {for: status, in: fighter.statuses, do: [set: total = total * status.magic_percent / 100]}
      - return: total

  speed_of:
    params: *fighter
    returns: int
    do:
      - let: total = fighter.speed
      - {for: item, in: fighter.gear, do: [set: total += item.speed]}
      - {for: status, in: fighter.statuses, do: [set: total = total * status.speed_percent / 100]}
      - return: total
