# The `rpg` library: a party, items, skills, shops, inns and turn battles.
#
# A game fills these tables, and changes these constants, from its own section `extend`:
#
#   extend:
#     rpg.battle_music: skirmish
#     rpg.items:
#       rows:
#         sword: {name: Sword, price: 50, slot: weapon, attack: 5}

library: rpg
use: [ui]

extend:
  ui.on_menu: menu
  ui.summary: summary
  ui.menus: {rows: {party: {}}}                  # its rows join those of `pause`
  ui.menu_rows:
    rows:
      items: {name: Items, menus: [party], before: resume, run: ui.left_to_menu, enabled: can_use_items}
      skills: {name: Skills, menus: [party], before: resume, run: ui.left_to_menu, enabled: has_party}
      gear: {name: Gear, menus: [party], before: resume, run: ui.left_to_menu, enabled: has_party}

constants:
  battle_music: {type: sound}                    # with none, the map's plays on
  backdrop: {type: sprite}                       # with none, the map shows through
  enemy_scale: 1                                 # how many times its size an enemy is drawn
  message_frames: 45                             # how long a line of a battle stays
  max_level: 99
  max_owned: 99
  sell_percent: 50
  follower_template: {type: template, value: follower}
  steps_per_turn: 10                             # on the map, for statuses; with 0, they stand still

  # Each of these is a common in formulas.yaml. Name one of your own that is like it.
  strike_formula: {type: strike_damage, value: strike_damage}
  blast_formula: {type: blast_damage, value: blast_damage}
  xp_formula: {type: xp_to_leave, value: xp_to_leave}
  escape_formula: {type: escape_chance, value: escape_chance}
  on_defeat: {type: end_the_game, value: end_the_game}

variables:
  party: {list: fighters}
  gold: 0
  encounters: true                               # whether regions start battles
  party_follows: true                            # whether the others walk behind the first hero

tables:
  # Heroes and enemies alike. A battle's enemies are copies of their rows.
  fighters:
    fields:
      name: {value: "", translate: true}
      sprite: {type: sprite}                     # an enemy's picture, or a hero's face
      level: 1
      max_hp: 10
      max_mp: 0
      attack: 1
      defense: 0
      magic: 0
      speed: 1
      skills: {list: skills}
      weak_to: {list: elements}
      resists: {list: elements}
      immune_to: {list: statuses}

      # For a hero.
      walks_as: {type: sprite}                   # on the map
      growth: {type: growths, value: steady}
      gear: {list: items}

      # For an enemy.
      plan: {type: pick_at_random, value: pick_at_random}
      reward_xp: 0
      reward_gold: 0
      drop: {type: items}
      drop_chance: 100

      # The library keeps these.
      hp: 0
      mp: 0
      xp: 0                                      # gained since the last level
      statuses: {list: statuses}
      hp_from_gear: 0                            # the parts of `max_hp` and `max_mp` that are worn
      mp_from_gear: 0
    writable: [name, sprite, walks_as, level, max_hp, max_mp, attack, defense, magic, speed, skills,
               gear, hp, mp, xp, statuses, hp_from_gear, mp_from_gear]
    rules:
      - {require: row.name != "", else: a fighter needs a `name`}
      - {require: row.max_hp > 0, else: "`max_hp` must be at least 1"}
      - require: row.level >= 1 and row.level <= max_level
        else: "`level` must be from 1 to `rpg.max_level`"
      - require: row.drop_chance >= 0 and row.drop_chance <= 100
        else: "`drop_chance` is a percentage, from 0 to 100"
      - require: row.growth != none and row.plan != none
        else: "`growth` and `plan` cannot be `none`: leave them out for the usual ones"
      - require: row.max_mp >= 0 and row.reward_xp >= 0 and row.reward_gold >= 0
        else: "`max_mp` and rewards cannot be below 0"
      - require: none not in row.weak_to + row.resists
        else: "`weak_to` and `resists` cannot hold `none`: for no element, leave them out"
      - for: skill
        in: row.skills
        require: skill != none and (skill.name != "" or skill.says != "")
        else: each of its `skills` needs a `name`, or for an enemy `says`
      - for: item
        in: row.gear
        require: item != none and item.slot != none
        else: each item of its `gear` needs a `slot`
      - for: item
        in: row.gear
        require: len(item.worn_by) == 0 or row in item.worn_by
        else: it has `gear` whose `worn_by` leaves it out

  # What a hero gains with each level.
  growths:
    fields: {max_hp: 0, max_mp: 0, attack: 0, defense: 0, magic: 0, speed: 0}
    rules:
      - {require: row.max_hp >= 0 and row.max_mp >= 0, else: a level cannot take HP or MP away}
    rows:
      steady: {max_hp: 5, max_mp: 2, attack: 2, defense: 1, magic: 1, speed: 1}

  # Anything that a fighter or an item can do.
  skills:
    fields:
      name: {value: "", translate: true}
      about: {value: "", translate: true}
      says: {value: "", translate: true}         # follows the user's name, in place of "uses ..."
      cost: 0
      level: 1                                   # a fighter can use it from this level on
      target: {type: targets, value: enemy}
      effect: {type: strike}
      power: 0
      element: {type: elements}
      inflicts: {type: statuses}
      chance: 100
      cures: {list: statuses}
      in_field: false                            # whether it works from the menu too
      sound: {type: sound}
      sprite: {type: sprite}                     # plays over each target
    rules:
      - {require: row.target != none, else: a skill needs a `target`}
      - require: row.effect != none or row.inflicts != none or len(row.cures) > 0 or row.says != ""
        else: this skill does nothing; give it an `effect`, `inflicts` or `cures`
      - {require: row.cost >= 0, else: "`cost` cannot be below 0"}
      - require: row.chance >= 0 and row.chance <= 100
        else: "`chance` is a percentage, from 0 to 100"
      - {require: none not in row.cures, else: "`cures` cannot hold `none`"}
      - require: row.effect not in [heal, refresh] or not row.target.foes
        else: this would help the other side; give it a `target` such as `ally`
      - require: row.effect not in [heal, refresh] or row.power > 0
        else: this restores nothing; give it a `power`
      - require: not (row.in_field and row.target.foes)
        else: outside a battle there is no enemy; give it a `target` such as `ally`
    rows:
      attack: {name: Attack, says: attacks!, effect: strike, sprite: slash}
      guard: {name: Guard, says: stands firm., target: user, inflicts: guarding}

  items:
    fields:
      name: {value: "", translate: true}
      about: {value: "", translate: true}
      icon: {type: sprite}
      price: 0                                   # with 0, no shop takes it
      skill: {type: skills}                      # what using it does
      used_up: true
      used_on_events: false                      # a key item, for what the player faces

      # For gear.
      slot: {type: slots}
      worn_by: {list: fighters}                  # with nobody listed, by anybody
      raises_max_hp: 0
      raises_max_mp: 0
      attack: 0
      defense: 0
      magic: 0
      speed: 0

      owned: 0                                   # in the bag: what is worn does not count
    writable: [owned, price]
    rules:
      - {require: row.name != "", else: an item needs a `name`}
      - {require: row.price >= 0, else: "`price` cannot be below 0"}
      - require: row.owned >= 0 and row.owned <= max_owned
        else: "`owned` must be from 0 to `rpg.max_owned`"
      - for: gain
        in: [row.raises_max_hp, row.raises_max_mp, row.attack, row.defense, row.magic, row.speed]
        require: row.slot != none or gain == 0
        else: only gear can raise a stat; give it a `slot`, such as `weapon`
      - require: row.slot != none or len(row.worn_by) == 0
        else: only gear has `worn_by`; give it a `slot`, such as `weapon`
      - require: not row.used_on_events or row.skill == none
        else: a key item is used on an event, so it cannot have a `skill`

  statuses:
    fields:
      name: {value: "", translate: true}         # as in "Pip is poisoned"
      turns: 0                                   # of its bearer's; with 0, until it is cured
      lingers: false                             # whether it outlasts the battle
      skips_turn: false
      ends_when_hurt: false
      hp_loss_percent: 0                         # after each turn; below 0 it heals
      damage_percent: 100                        # of what its bearer takes
      attack_percent: 100
      defense_percent: 100
      magic_percent: 100
      speed_percent: 100
      silent: false                              # whether it comes and goes without a word
    writable: [turns]
    rules:
      - {require: row.name != "", else: a status needs a `name`}
      - {require: row.turns >= 0, else: "`turns` cannot be below 0"}
      - for: percent
        in: [row.damage_percent, row.attack_percent, row.defense_percent, row.magic_percent,
             row.speed_percent]
        require: percent >= 0
        else: a percentage cannot be below 0; 100 changes nothing, and 50 halves
      - require: row.turns > 0 or not row.skips_turn
        else: one that skips turns needs `turns`, or a battle could go on for ever
    rows:
      guarding: {name: guarding, turns: 1, damage_percent: 50, silent: true}

  troops:
    fields:
      enemies: {list: fighters}
      can_escape: true
      can_lose: false                            # if true, a defeat is part of the story
      music: {type: sound}
      backdrop: {type: sprite}
      each_round: {type: no_event}
    rules:
      - {require: len(row.enemies) > 0, else: a troop needs at least one of `enemies`}
      - {require: len(row.enemies) <= 6, else: the screen has room for six enemies}
      - {require: none not in row.enemies, else: "`enemies` cannot hold `none`"}

  elements:
    fields:
      name: {value: "", translate: true}

  slots:
    fields:
      name: {value: "", translate: true}
    rules:
      - {require: row.name != "", else: a slot needs a `name`}
    rows:
      weapon: {name: Weapon}
      armor: {name: Armor}
      charm: {name: Charm}

  # Whom a skill works on, as its user sees them.
  targets:
    fields: {foes: false, all: false, fallen: false}
    rows:
      user: {}
      ally: {}
      allies: {all: true}
      fallen_ally: {fallen: true}
      enemy: {foes: true}
      enemies: {foes: true, all: true}
