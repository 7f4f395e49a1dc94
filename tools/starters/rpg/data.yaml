# The heroes, the enemies and all that they use. `wolfling check` tells you of any slip.

extend:
  rpg.fighters:
    rows:
      robin: {name: Robin, sprite: hero, max_hp: 32, max_mp: 4, attack: 7, defense: 2, speed: 5,
              skills: [whirl]}
      wren: {name: Wren, sprite: witch, max_hp: 24, max_mp: 10, attack: 4, defense: 1, magic: 6,
             speed: 6, skills: [spark, mend], walks_as: witch}

      blob: {name: Blob, sprite: blob, max_hp: 12, attack: 4, speed: 2, weak_to: [fire],
             reward_xp: 4, reward_gold: 6}
      wasp: {name: Wasp, sprite: wasp, max_hp: 9, attack: 5, speed: 8, skills: [attack, sting],
             reward_xp: 6, reward_gold: 8, drop: herb, drop_chance: 30}
      toad_king: {name: Toad King, sprite: toad_king, max_hp: 110, attack: 10, defense: 4, speed: 4,
                  skills: [attack, belly_flop], weak_to: [fire], reward_xp: 40, reward_gold: 100}

  rpg.troops:                           # the enemies who turn up together
    rows:
      one_blob: {enemies: [blob]}
      two_blobs: {enemies: [blob, blob]}
      wasp_and_blob: {enemies: [wasp, blob]}
      toad_king: {enemies: [toad_king], can_escape: false}

  rpg.skills:
    rows:
      whirl: {name: Whirl, about: Strikes every enemy., level: 2, cost: 2, target: enemies,
              effect: rpg.strike, sprite: rpg.slash}
      spark: {name: Spark, about: Burns one enemy., cost: 2, effect: rpg.blast, power: 3,
              element: fire, sound: crackle}
      mend: {name: Mend, about: Restores 20 HP., cost: 3, target: ally, effect: rpg.heal, power: 20,
             in_field: true}

      sting: {name: Sting, says: stings!, effect: rpg.strike, inflicts: poison, chance: 50}
      belly_flop: {name: Belly Flop, says: does a belly flop!, target: enemies, effect: rpg.strike,
                   power: -3}

      # What the items do
      potion: {name: Potion, target: ally, effect: rpg.heal, power: 30, in_field: true}
      herb: {name: Herb, target: ally, cures: [poison], in_field: true}
      feather: {name: Feather, target: fallen_ally, effect: rpg.heal, power: 15, in_field: true}

  rpg.items:
    rows:
      potion: {name: Potion, about: Restores 30 HP., price: 8, skill: potion}
      herb: {name: Herb, about: Cures poison., price: 4, skill: herb}
      feather: {name: Feather, about: Revives a fallen friend., price: 20, skill: feather}
      sword: {name: Sword, about: Sharper than a stick., price: 30, slot: weapon, attack: 4,
              worn_by: [robin]}
      cloak: {name: Cloak, about: Thick green wool., price: 24, slot: armor, defense: 3}

  rpg.elements:
    rows:
      fire: {}

  rpg.statuses:
    rows:
      poison: {name: poisoned, hp_loss_percent: 8, lingers: true}
