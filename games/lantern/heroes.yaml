constants:
  mina: rpg.fighters.mina
  bram: rpg.fighters.bram

extend:
  rpg.fighters:
    rows:
      mina:
        name: Mina
        sprite: mina_face
        max_hp: 28
        max_mp: 12
        attack: 6
        defense: 3
        magic: 7
        speed: 8
        growth: lamplighter
        skills: [spark, mend, flare]
      bram:
        name: Bram
        sprite: bram_face
        walks_as: bram
        max_hp: 36
        max_mp: 5
        attack: 9
        defense: 4
        magic: 2
        speed: 6
        growth: goatherd
        skills: [wallop, pipe_tune, rally]

  rpg.growths:
    rows:
      lamplighter: {max_hp: 5, max_mp: 3, attack: 1, defense: 1, magic: 2, speed: 2}
      goatherd: {max_hp: 7, max_mp: 2, attack: 2, defense: 2, magic: 1, speed: 1}

  rpg.elements:
    rows:
      fire: {name: Fire}

  rpg.statuses:
    rows:
      poison: {name: poisoned, hp_loss_percent: 8, turns: 5, lingers: true}
      sleep: {name: asleep, turns: 2, skips_turn: true, ends_when_hurt: true}
      pluck: {name: fired up, turns: 4, attack_percent: 140, magic_percent: 140}

  rpg.skills:
    rows:
      spark:
        name: Spark
        about: Flicks a flame at one enemy.
        cost: 2
        effect: rpg.blast
        power: 5
        element: fire
        sound: whoosh
        sprite: fire
      mend:
        name: Mend
        about: A little warmth. Restores 30 HP.
        cost: 3
        target: ally
        effect: rpg.heal
        power: 30
        in_field: true
        sprite: sparkles
      flare:
        name: Flare
        about: Throws the lantern open on every enemy.
        level: 3
        cost: 5
        target: enemies
        effect: rpg.blast
        power: 4
        element: fire
        sound: whoosh
        sprite: fire
      wallop:
        name: Wallop
        about: A swing with both hands. Good against stone.
        cost: 2
        effect: rpg.strike
        power: 9
        sprite: rpg.slash
      pipe_tune:
        name: Pipe Tune
        about: It puts goats to sleep, and most other things.
        level: 2
        cost: 3
        target: enemies
        inflicts: sleep
        chance: 75
        sound: pipe
        sprite: dust
      rally:
        name: Rally
        about: Makes you both hit harder for four turns.
        level: 4
        cost: 4
        target: allies
        inflicts: pluck
        sound: pipe
        sprite: sparkles

      # What items do.
      eat: {target: ally, effect: rpg.heal, power: 35, in_field: true}
      drink: {target: ally, effect: rpg.refresh, power: 12, in_field: true}
      soothe: {target: ally, cures: [poison, sleep], in_field: true, sound: rpg.relief}
      revive: {target: fallen_ally, effect: rpg.heal, power: 25, in_field: true}

  rpg.items:
    rows:
      bun: {name: Honey Bun, about: Restores 35 HP., icon: bun_icon, price: 6, skill: eat, owned: 2}
      dew: {name: Moon Dew, about: Restores 12 MP., icon: flask_icon, price: 14, skill: drink}
      mint: {name: Bog Mint, about: Cures poison and sleep., icon: leaf_icon, price: 4, skill: soothe}
      feather:
        name: Wren Feather
        about: Tickles the fallen back onto their feet.
        icon: feather_icon
        price: 20
        skill: revive
      crook:
        name: Oak Crook
        about: No goat argues with it.
        icon: crook_icon
        price: 30
        slot: weapon
        worn_by: [bram]
        attack: 4
      pole:
        name: Brass Wick
        about: The pole that lit the old beacon.
        icon: pole_icon
        price: 60
        slot: weapon
        worn_by: [mina]
        attack: 3
        magic: 4
      coat:
        name: Wool Coat
        about: Thick enough to stop a frog.
        icon: coat_icon
        price: 24
        slot: armor
        defense: 4
      cape:
        name: Reed Cape
        about: Woven by a toad, and proof against any wind.
        icon: coat_icon
        price: 70
        slot: armor
        defense: 8
        raises_max_hp: 10
      cat_bell:
        name: Cat Bell
        about: Whoever wears it lands on their feet.
        icon: bell_icon
        slot: charm
        defense: 2
        speed: 6
