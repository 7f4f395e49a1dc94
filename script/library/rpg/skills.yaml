# Using a skill, and all that one can do to a fighter. These work in a battle and out of one.

library: rpg

commons:
  # Whether the user knows the skill, can pay for it, and has somebody to use it on.
  can_cast:
    params: &use
      user: {type: fighters}
      skill: {type: skills}
    returns: bool
    do:
      - return: user.level >= skill.level and user.mp >= skill.cost and has_use(user, skill)

  has_use:
    params: *use
    returns: bool
    do:
      - return: (in_battle or skill.in_field) and len(candidates(user, skill)) > 0

  # Those whom the skill can be aimed at.
  candidates:
    params: *use
    returns: {list: fighters}
    do:
      - let: side = foes if is_foe(user) != skill.target.foes else party
      - let: group = [user] if skill.target == targets.user else side
      - let: {found: {list: fighters}}
      - for: fighter
        in: group
        do:
          - if: (fighter.hp == 0) == skill.target.fallen and not is_wasted(skill, fighter)
            then:
              - call: push(found, fighter)
      - return: found

  # Whether it is a remedy for something that the target does not have.
  is_wasted:
    params:
      skill: {type: skills}
      target: {type: fighters}
    returns: bool
    do:
      - for: status
        in: skill.cures
        do:
          - if: has_status(target, status)
            then:
              - return: false
      - if: skill.inflicts != none
        then:
          - return: false
      - elif: skill.effect == heal
        then:
          - return: target.hp >= target.max_hp
      - elif: skill.effect == refresh
        then:
          - return: target.mp >= target.max_mp
      - return: skill.effect == none and len(skill.cures) > 0

  # Pays for a skill, and uses it.
  cast:
    params:
      user: {type: fighters}
      skill: {type: skills}
      aimed_at: {list: fighters}
    do:
      - set: user.mp = max(user.mp - skill.cost, 0)
      - call: refresh_cards()
      - if: skill.says == ""
        then:
          - call: announce(user, translate("${user.name} uses ${skill.name}!"))
        else:
          - call: announce(user, translate("${user.name} ${skill.says}", "deed"))
      - call: apply(user, skill, aimed_at)

  use_item:
    params:
      user: {type: fighters}
      item: {type: items}
      aimed_at: {list: fighters}
    do:
      - if: item.used_up
        then:
          - call: give(item, -1)
      - call: announce(user, translate("${user.name} uses ${item.name}!"))
      - call: apply(user, item.skill, aimed_at)

  apply:
    params:
      user: {type: fighters}
      skill: {type: skills}
      aimed_at: {list: fighters}
    do:
      - if: skill.sound != ""
        then:
          - sound: ${skill.sound}
      - call: play_over(aimed_at, skill.sprite)
      - for: target
        in: aimed_at
        do:
          - if: skill.effect != none
            then:
              - call: skill.effect(user, target, skill)
          - for: status
            in: skill.cures
            do:
              - call: cure(target, status)
          - if: skill.inflicts == none
            then:
              - continue
          - if: random(1, 100) <= skill.chance and can_catch(target, skill.inflicts)
            then:
              - call: inflict(target, skill.inflicts)
          - elif: skill.effect == none
            then:
              - call: tell(translate("${target.name} shrugs it off."))

  # A weakness doubles the damage, and a resistance halves it.
  hurt:
    params:
      target: {type: fighters}
      amount: {type: int}
      element: {type: elements, value: none}
    static:
      is_blow: true                              # false for what a status takes: no guard helps
    do:
      - if: target.hp == 0
        then:
          - return
      - let: is_weak = element in target.weak_to
      - if: is_weak
        then:
          - set: amount *= 2
      - elif: element in target.resists
        then:
          - set: amount /= 2
      - if: is_blow
        then:
          - {for: borne, in: target.statuses, do: [set: amount = amount * borne.damage_percent / 100]}
      - set: amount = max(amount, 0)
      - if: not in_battle and standing(party) == [target]
        then:
          - set: amount = min(amount, target.hp - 1)   # somebody has to walk on
      - set: target.hp = max(target.hp - amount, 0)
      - call: show_hit(target, amount)
      - if: is_weak
        then:
          - call: tell(translate("A weak spot! ${target.name} takes ${amount} ${amount|damage}."))
        else:
          - call: tell(translate("${target.name} takes ${amount} ${amount|damage}."))
      - if: target.hp == 0
        then:
          - set: target.statuses = []
          - call: show_fall(target)
          - call: tell(translate("${target.name} is down!"))
      - for: status
        in: target.statuses
        do:
          - if: status.ends_when_hurt and is_blow and amount > 0
            then:
              - call: cure(target, status)

  # It raises the fallen too.
  restore_hp:
    params: &restore
      target: {type: fighters}
      amount: {type: int}
    do:
      - set: amount = clamp(amount, 0, max(target.max_hp - target.hp, 0))
      - set: target.hp += amount
      - call: show_relief(target, amount)
      - call: tell(translate("${target.name} recovers ${amount} HP."))

  restore_mp:
    params: *restore
    do:
      - set: amount = clamp(amount, 0, max(target.max_mp - target.mp, 0))
      - set: target.mp += amount
      - call: show_relief(target, amount)
      - call: tell(translate("${target.name} recovers ${amount} MP."))

  # Statuses. A fighter bears a copy of each, which counts down its own `turns`.

  has_status:
    params: &status
      target: {type: fighters}
      status: {type: statuses}
    returns: bool
    do:
      - return: status_index(target, status) >= 0

  status_index:
    params: *status
    returns: int
    do:
      - for: i
        from: 0
        to: len(target.statuses) - 1
        do:
          - if: target.statuses[i].id == status.id
            then:
              - return: i
      - return: -1

  can_catch:
    params: *status
    returns: bool
    do:
      - return: target.hp > 0 and statuses[status.index] not in target.immune_to

  # One that the target has already starts its turns anew.
  inflict:
    params: *status
    do:
      - if: not can_catch(target, status)
        then:
          - return
      - if: has_status(target, status)
        then:
          - call: remove(target.statuses, status_index(target, status))
      - call: push(target.statuses, copy(status))
      - call: refresh_cards()
      - if: not status.silent
        then:
          - call: tell(translate("${target.name} is ${status.name}!"))

  cure:
    params: *status
    do:
      - if: not has_status(target, status)
        then:
          - return
      - call: remove(target.statuses, status_index(target, status))
      - call: refresh_cards()
      - if: not status.silent
        then:
          - call: tell(farewell(target, status))

  farewell:
    params: *status
    returns: text
    do:
      - return: translate("${target.name} is no longer ${status.name}.")

  # What a status takes in each turn; below 0, what it gives.
  hp_loss:
    params: *status
    returns: int
    do:
      - let: percent = status.hp_loss_percent
      - return: sign(percent) * max(target.max_hp * abs(percent) / 100, 1)

  count_turn:
    params: *status
    do:
      - if: status.turns == 1
        then:
          - call: cure(target, status)
      - set: status.turns = max(status.turns - 1, 0)
