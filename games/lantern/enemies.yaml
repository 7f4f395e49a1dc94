extend:
  rpg.fighters:
    rows:
      puffcap:
        name: Puffcap
        sprite: puffcap
        max_hp: 14
        attack: 6
        speed: 3
        weak_to: [fire]
        skills: [attack, attack, spores]
        reward_xp: 4
        reward_gold: 5
        drop: mint
        drop_chance: 30
      frog:
        name: Bog Frog
        sprite: frog
        max_hp: 20
        attack: 8
        defense: 2
        speed: 6
        resists: [fire]
        skills: [attack, attack, attack, croak]
        reward_xp: 6
        reward_gold: 7
      wisp:
        name: Wisp
        sprite: wisp
        max_hp: 18
        magic: 8
        speed: 9
        skills: [chill]
        reward_xp: 8
        reward_gold: 8
        drop: dew
        drop_chance: 25
      toad:
        name: Toll Toad
        sprite: toad
        max_hp: 70
        attack: 11
        defense: 2
        speed: 4
        skills: [attack, attack, belly_flop, croak]
        reward_xp: 22
        reward_gold: 30
      bat:
        name: Belfry Bat
        sprite: bat
        max_hp: 22
        attack: 12
        speed: 13
        skills: [attack, bite]
        reward_xp: 10
        reward_gold: 8
      warden:
        name: Stone Warden
        sprite: warden
        max_hp: 48
        attack: 17
        defense: 14
        speed: 2
        resists: [fire]
        immune_to: [sleep]
        reward_xp: 26
        reward_gold: 20
      queen:
        name: Moth Queen
        sprite: queen
        max_hp: 300
        attack: 19
        defense: 6
        magic: 8
        speed: 1                       # she acts last, so there is time to answer her
        immune_to: [sleep]
        plan: queen_plan

  rpg.skills:
    rows:
      spores: {says: puffs out spores!, inflicts: poison, chance: 70, sprite: dust}
      croak: {says: croaks thoughtfully., target: user, sound: croak}
      chill: {says: breathes cold light!, effect: rpg.blast, power: 1, sprite: frost}
      belly_flop: {says: belly-flops!, target: enemies, effect: rpg.strike, power: -2, sound: rumble}
      bite: {says: bites!, effect: drain, power: -2, sprite: rpg.slash}
      dream_dust: {says: shakes dust from her wings!, inflicts: sleep, chance: 70, sprite: dust}
      gale: {says: beats up a gale!, target: enemies, effect: rpg.strike, power: -4, sound: whoosh}
      embers: {says: scatters embers!, target: enemies, effect: rpg.blast, power: 10, sprite: fire}
      soar: {says: soars high above you. Brace yourselves!, target: user, sound: wings}
      dive: {says: dives!, target: enemies, effect: rpg.strike, power: 14, sound: rumble, sprite: rpg.slash}

  rpg.troops:
    rows:
      puffcaps: {enemies: [puffcap, puffcap]}
      frog: {enemies: [frog, puffcap]}
      wisps: {enemies: [wisp, wisp]}
      bog_party: {enemies: [puffcap, frog, wisp]}
      toad: {enemies: [toad], can_escape: false}
      bats: {enemies: [bat, bat], backdrop: tower_backdrop}
      flock: {enemies: [bat, wisp, bat], backdrop: tower_backdrop}
      warden: {enemies: [warden], backdrop: tower_backdrop}
      queen:
        enemies: [queen]
        can_escape: false
        music: wingbeat
        backdrop: roof_backdrop
        each_round: queen_round

commons:
  # An effect of the game's own: the user gets back half of what it takes.
  drain:
    params:
      user: {type: rpg.fighters}
      target: {type: rpg.fighters}
      skill: {type: rpg.skills}
    do:
      - let: before = target.hp
      - call: rpg.strike(user, target, skill)
      - if: user.hp < user.max_hp
        then:
          - call: rpg.restore_hp(user, (before - target.hp) / 2)

  # She goes round four moves, and always soars before she dives.
  queen_plan:
    params:
      user: {type: rpg.fighters}
    returns: rpg.skills
    do:
      - let: calm = [rpg.skills.gale, rpg.skills.dream_dust]
      - let: blazing = [rpg.skills.embers, rpg.skills.attack]
      - let: moves = (blazing if user.sprite == "blazing_queen" else calm) + [rpg.skills.soar, rpg.skills.dive]
      - return: moves[(rpg.round_number - 1) % len(moves)]

  queen_round:
    params: {round: 1}
    do:
      - let: queen = rpg.foes[0]
      - if: round == 4
        then:
          - bram: Here she comes, Mina! Guard!
      - if: queen.hp <= queen.max_hp / 2 and queen.sprite == "queen"
        then:
          - queen: You shall not have it. I will burn before I let them freeze!
          - sound: whoosh
          - set: queen.sprite = "blazing_queen"
          - call: rpg.show_foes()
          - {flash: "#ffd866", frames: 40}
