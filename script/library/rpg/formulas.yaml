# The numbers of the game, and what skills do. A game can put a common of its own in the place of
# any of these: see the constants, and the fields `effect` and `plan`, in data.yaml.

library: rpg

commons:
  strike_damage:
    params: &effect
      user: {type: fighters}
      target: {type: fighters}
      skill: {type: skills}
    returns: int
    do:
      - return: vary(attack_of(user) + skill.power - defense_of(target) / 2)

  blast_damage:
    params: *effect
    returns: int
    do:
      - return: vary(magic_of(user) + skill.power - magic_of(target) / 2)

  # Gives or takes up to an eighth, and is at least 1.
  vary:
    params: {amount: 0}
    returns: int
    do:
      - let: spread = max(amount, 0) / 8
      - return: max(amount + random(-spread, spread), 1)

  xp_to_leave:
    params: {level: 1}
    returns: int
    do:
      - return: 4 * level * level + 6 * level

  # In percent. Each failure makes the next try likelier.
  escape_chance:
    params:
      runner: {type: fighters}
      failures: 0
    returns: int
    do:
      - let: fastest = 0
      - for: foe
        in: standing(foes)
        do:
          - set: fastest = max(fastest, speed_of(foe))
      - return: max(60 + 4 * (speed_of(runner) - fastest), 20) + 25 * failures

  end_the_game:
    do:
      - call: ui.game_over()

  # Effects.

  strike:
    params: *effect
    do:
      - let: amount = strike_formula(user, target, skill)
      - call: hurt(target, amount, skill.element)

  blast:
    params: *effect
    do:
      - let: amount = blast_formula(user, target, skill)
      - call: hurt(target, amount, skill.element)

  heal:
    params: *effect
    do:
      - call: restore_hp(target, skill.power)

  refresh:
    params: *effect
    do:
      - call: restore_mp(target, skill.power)

  # An enemy's usual plan: any of its skills that is of use now. List one twice to favour it.
  pick_at_random:
    params:
      user: {type: fighters}
    returns: skills
    do:
      - let: {useful: {list: skills}}
      - for: skill
        in: user.skills
        do:
          - if: can_cast(user, skill)
            then:
              - call: push(useful, skill)
      - return: pick(useful) if len(useful) > 0 else skills.attack

  # What a troop's `each_round` is like.
  no_event:
    params: {round: 1}
    do: []
