# A bare game for testing the `rpg` library. Its formulas leave nothing to luck.
use: [rpg]
start: {map: town, at: [2, 2]}
player: {sprite: white}

extend:
  rpg.message_frames: 2
  rpg.battle_music: drums
  rpg.strike_formula: plain_damage
  rpg.on_defeat: count_defeat
  rpg.gold: 30
  ui.menu_rows:
    rows:
      camp: {name: Camp, menus: [party], after: gear, run: rpg.sleep}
  rpg.elements:
    rows: {fire: {name: Fire}}
  rpg.statuses:
    rows:
      poison: {name: poisoned, hp_loss_percent: 10, lingers: true}
      sleep: {name: asleep, turns: 2, skips_turn: true, ends_when_hurt: true}
      rage: {name: enraged, turns: 3, attack_percent: 200}
  rpg.skills:
    rows:
      flame: {name: Flame, cost: 3, effect: rpg.strike, element: fire, target: enemies}
      mend: {name: Mend, cost: 2, effect: rpg.heal, power: 10, target: ally, in_field: true}
      lull: {name: Lull, inflicts: sleep}
      drain: {name: Drain, effect: drain, level: 3}
      raise: {effect: rpg.heal, power: 5, target: fallen_ally, in_field: true}
      purge: {cures: [poison], target: ally, in_field: true}
      sting: {says: stings!, inflicts: poison}
      doze: {says: dozes., target: user}
  rpg.items:
    rows:
      potion: {name: Potion, price: 7, skill: mend}
      feather: {name: Feather, price: 50, skill: raise}
      herb: {name: Herb, skill: purge}
      stick: {name: Stick, price: 4, slot: weapon, attack: 1}
      sword: {name: Sword, price: 20, slot: weapon, attack: 5, worn_by: [ann]}
      key: {name: Key}
      bone: {name: Bone, used_on_events: true}
      mail: {name: Mail, slot: armor, raises_max_hp: 15, raises_max_mp: 2}
  rpg.fighters:
    rows:
      ann: {name: Ann, max_hp: 40, max_mp: 4, attack: 6, speed: 20, skills: [flame, mend, lull, drain]}
      bob: {name: Bob, max_hp: 20, attack: 2, speed: 2}
      rat: {name: Rat, attack: 4, speed: 8, reward_xp: 5, reward_gold: 3, drop: herb}
      moth: {name: Moth, max_hp: 50, weak_to: [fire], skills: [doze]}
      ember: {name: Ember, max_hp: 50, resists: [fire], immune_to: [sleep], skills: [doze]}
      wasp: {name: Wasp, max_hp: 12, speed: 8, plan: always_sting}
      priest: {name: Priest, max_hp: 50, max_mp: 2, attack: 3, speed: 8, skills: [mend]}
      ogre: {name: Ogre, max_hp: 99, attack: 99, speed: 99}
  rpg.troops:
    rows:
      rat: {enemies: [rat]}
      rats: {enemies: [rat, rat]}
      pair: {enemies: [moth, ember], can_escape: false, each_round: count_round}
      wasp: {enemies: [wasp]}
      priest: {enemies: [priest]}
      ogre: {enemies: [ogre]}
      lesson: {enemies: [ogre], can_lose: true}

sprites:
  walker: {palette: {o: gray}, pixels: o}

sounds:
  drums: {notes: kick}
  air: {notes: c}

variables:
  defeats: 0
  rounds: 0

commons:
  plain_damage:
    params: &effect {user: {type: rpg.fighters}, target: {type: rpg.fighters}, skill: {type: rpg.skills}}
    returns: int
    do:
      - return: rpg.attack_of(user) + skill.power
  drain:
    params: *effect
    do:
      - call: rpg.hurt(target, 4)
      - call: rpg.restore_hp(user, 4)
  always_sting:
    params: {user: {type: rpg.fighters}}
    returns: rpg.skills
    do:
      - return: rpg.skills.sting
  count_defeat:
    do:
      - set: defeats += 1
  count_round:
    params: {round: 1}
    do:
      - set: rounds = round

tilesets:
  plain: {tiles: {".": {color: "#487048"}}}
maps:
  town:
    music: air
    tileset: plain
    layers: [{rows: [".....", ".....", ".....", "....."]}]
    events:
      chest: {template: rpg.chest, at: [0, 0], self: {item: potion, count: 2, gold: 5}}
      shop: {template: rpg.shop, at: [1, 0], self: {goods: [potion, sword, feather]}}
      inn: {template: rpg.inn, at: [2, 0], self: {price: 20}}
      sign: {template: rpg.sign, at: [3, 0], self: {text: North}}
      gate: {template: rpg.door, at: [4, 0], self: {map: wilds, at: arrival, facing: right, key: key}}
      hatch: {template: rpg.door, at: [4, 3], self: {map: wilds, at: arrival, key: bone}}
      dog:
        at: [0, 3]
        sprite: brown
        on_signal:
          ui.item_used:
            - if: rpg.used(rpg.items.bone)
              then:
                - call: rpg.take(rpg.items.bone)
  wilds:
    tileset: plain
    layers: [{rows: ["........................................"]}]
    events:
      arrival: {at: [0, 0]}
      marsh: {template: rpg.region, at: [30, 0], box: [304, 16], self: {troops: [rat], steps: 4}}
