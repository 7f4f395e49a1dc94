templates:
  tree: {sprite: tree, box: [12, 10], solid: true}
  bush: {template: action.breakable, sprite: bush, self: {drops: [action.heart], drop_chance: 15}}
  pot: {template: action.breakable, sprite: pot, self: {drops: [action.heart], drop_chance: 60}}

  switch_gate: {template: action.gate, self: {opens_when: action.switches_pressed}}
  trap_gate: {template: action.gate, self: {traps: true}}
  flag: {template: action.checkpoint, self: {on_reach: ui.autosave}}

  sword:
    template: action.pickup
    sprite: sword
    self: {sound: action.treasure, text: "Gran's sword, Thorn!", on_take: take_sword}

  bow:
    template: action.pickup
    sprite: bow
    self: {sound: action.treasure, text: A bow! Its arrows fly over water and pits., on_take: take_bow}

  arrow: {template: action.shot, sprite: arrow, tags: [arrow], movement: {speed: 4}}

  great_key:
    template: action.key
    sprite: great_key
    self: {key: great, text: The great key. It is very cold.}

  light:
    template: action.pickup
    sprite: light
    self: {sound: dawn, text: The light of the oak! It is still warm., on_take: ending}

commons:
  take_sword:
    do:
      - set: has_sword = true
      - call: ui.notice(translate("Press ${key_name('attack')} to swing"), 240)

  take_bow:
    do:
      - set: has_bow = true
      - call: ui.notice(translate("Press ${key_name('bow')} to shoot"), 240)
