# The rules of a battle. What it looks like is in battle_screen.yaml.

library: rpg

variables:
  in_battle: false
  foes: {list: fighters}                         # the fallen stay in their places
  round_number: 0
  acting: {type: fighters}                       # whose turn it is
  outcome: ""                                    # set it to end the battle
  failed_escapes: 0

records:
  turn:
    fields: {fighter: {type: fighters}, speed: 0}

commons:
  # Gives "won", "fled" or "lost".
  battle:
    params:
      troop: {type: troops}
      scenery: {type: sprite, value: none}       # for a troop with no `backdrop` of its own
    returns: text
    static: {map_volume: 100, map_pitch: 100}
    do:
      - assert: len(party) > 0                   # call `rpg.join_party` first
      - foreground:
          - let: map_music = music.name
          - set: map_volume = music.volume
          - set: map_pitch = music.pitch
          - call: gather(troop)
          - call: open_battle(troop, scenery)
          - while: not is_decided()
            do:
              - call: fight_round(troop)
          - if: outcome == "won"
            then:
              - call: share_rewards()
          - call: close_battle()
          - call: disband()
          - {music: "${map_music}", volume: map_volume, pitch: map_pitch, resume: true, frames: 30}
          - if: outcome == "lost" and not troop.can_lose
            then:
              - call: on_defeat()
          - {fade: clear, frames: 15}
        pause: true
      - return: outcome

  gather:
    params: &troop
      troop: {type: troops}
    do:
      - set: [in_battle = true, round_number = 0, outcome = "", failed_escapes = 0]
      - for: enemy
        in: troop.enemies
        do:
          - let: foe = copy(enemy)
          - call: make_whole(foe)
          - call: push(foes, foe)

  # After a defeat everybody is left with 1 HP, so that the story can go on.
  disband:
    do:
      - set: [in_battle = false, acting = none, hurt.is_blow = true]
      - set: foes = []
      - for: hero
        in: party
        do:
          - if: outcome == "lost"
            then:
              - set: hero.hp = max(hero.hp, 1)
          - for: status
            in: hero.statuses
            do:
              - if: not status.lingers
                then:
                  - call: cure(hero, status)
      - call: keep_one_standing()

  is_foe:
    params: &fighter
      fighter: {type: fighters}
    returns: bool
    do:
      - return: fighter in foes

  # A hero who is not in the party can be hurt or healed, but has no card and takes no turn.
  is_on_screen:
    params: *fighter
    returns: bool
    do:
      - return: in_battle and fighter in foes + party

  is_decided:
    returns: bool
    do:
      - if: outcome != ""
        then:
          - return: true
      - elif: len(standing(party)) == 0
        then:
          - set: outcome = "lost"
      - elif: len(standing(foes)) == 0
        then:
          - set: outcome = "won"
      - return: outcome != ""

  fight_round:
    params: *troop
    do:
      - set: round_number += 1
      - if: troop.each_round != none
        then:
          - call: hide_line()
          - call: troop.each_round(round_number)
      - for: fighter
        in: turn_order()
        do:
          - if: fighter.hp > 0 and is_on_screen(fighter) and not is_decided()
            then:
              - call: take_turn(fighter, troop)

  # The fastest first. Luck adds up to a quarter to each speed, and heroes win ties.
  turn_order:
    returns: {list: fighters}
    do:
      - let: {turns: {list: turn}, order: {list: fighters}}
      - for: fighter
        in: standing(party + foes)
        do:
          - let: speed = max(speed_of(fighter), 0)
          - call: push(turns, turn(fighter, speed + random(0, speed / 4)))
      - {for: each, in: "sorted(turns, by = slowness)", do: [set: "order += [each.fighter]"]}
      - return: order

  slowness: {params: {each: {type: turn}}, returns: int, do: [return: -each.speed]}

  take_turn:
    params:
      fighter: {type: fighters}
      troop: {type: troops}
    do:
      - set: acting = fighter
      - let: borne = fighter.statuses            # what it gains in this turn is not worn down yet
      - let: hindrance = hindrance_of(fighter)
      - if: hindrance != none
        then:
          - call: announce(fighter, translate("${fighter.name} is ${hindrance.name}..."))
          - call: pause_to_read()
      - elif: is_foe(fighter)
        then:
          - call: foe_turn(fighter)
        else:
          - call: hero_turn(fighter, troop)
      - for: status
        in: borne
        do:
          - if: status in fighter.statuses and not is_decided()
            then:
              - call: wear_down(fighter, status)

  hindrance_of:
    params: *fighter
    returns: statuses
    do:
      - for: status
        in: fighter.statuses
        do:
          - if: status.skips_turn
            then:
              - return: status
      - return: none

  wear_down:
    params:
      fighter: {type: fighters}
      status: {type: statuses}
    do:
      - let: amount = hp_loss(fighter, status)
      - if: amount > 0
        then:
          - call: announce(fighter, translate("${fighter.name} is ${status.name}..."))
          - set: hurt.is_blow = false
          - call: hurt(fighter, amount)
          - set: hurt.is_blow = true
      - elif: amount < 0 and fighter.hp < fighter.max_hp
        then:
          - call: restore_hp(fighter, -amount)
      - call: count_turn(fighter, status)

  foe_turn:
    params:
      foe: {type: fighters}
    do:
      - let: skill = foe.plan(foe)
      - if: skill == none                        # the plan has done all that there was to do
        then:
          - return
      - let: aimed_at = candidates(foe, skill)
      - if: not skill.target.all and len(aimed_at) > 1
        then:
          - set: aimed_at = [pick(aimed_at)]
      - call: cast(foe, skill, aimed_at)

  hero_turn:
    params:
      hero: {type: fighters}
      troop: {type: troops}
    do:
      - let: [cursor = 0, done = false]
      - while: not done
        do:
          - call: show_turn_of(hero)
          - choice:
              - option: ${skills.attack.name}
                do:
                  - set: done = try_skill(hero, skills.attack)
              - option: Skills
                enabled: len(known_skills(hero)) > 0
                do:
                  - set: done = skill_list(hero)
              - option: Items
                enabled: len(bag()) > 0
                do:
                  - set: done = item_list(hero)
              - option: ${skills.guard.name}
                do:
                  - set: done = try_skill(hero, skills.guard)
              - option: Run
                enabled: troop.can_escape
                do:
                  - call: try_escape(hero)
                  - set: done = true
            columns: 3
            anchor: bottom
            at: [screen.width / 2, screen.height - ui.margin()]
            width: ui.window_width()
            remember: cursor
      - call: show_turn_of(none)

  try_escape:
    params:
      hero: {type: fighters}
    do:
      - call: announce(hero, translate("${hero.name} looks for a way out..."))
      - let: chance = escape_formula(hero, failed_escapes)
      - if: random(1, 100) <= chance
        then:
          - set: outcome = "fled"
          - sound: escape
          - call: tell("You got away!")
        else:
          - set: failed_escapes += 1
          - call: tell("There is none!")

  # Each hero who is still standing gets all the experience.
  share_rewards:
    do:
      - let: [xp = 0, coins = 0]
      - for: foe
        in: foes
        do:
          - set: [xp += foe.reward_xp, coins += foe.reward_gold]
      - set: gold += coins
      - call: hide_line()
      - {music: none, frames: 10}
      - sound: victory
      - if: xp > 0 or coins > 0
        then:
          - say: You won! You gain ${xp} experience and ${coins} ${coins|gold}.
        else:
          - say: You won!
      - for: foe
        in: foes
        do:
          - if: foe.drop != none and random(1, 100) <= foe.drop_chance
            then:
              - call: receive(foe.drop)
      - for: hero
        in: standing(party)
        do:
          - call: gain_xp(hero, xp)
