# A bare game for testing what `ui` gives a story: reading, menus that grow, key items and a gallery.
title: Cellar
use: [ui]
start: {map: hall, at: [1, 1]}
player: {sprite: white}

extend:
  ui.menu_rows:
    rows:
      hard: {name: Hard mode, menus: [title], after: new_game, run: start_hard}
      hint: {name: Hint, menus: [pause], after: resume, run: give_hint, enabled: has_hints}
      secret: {name: Secret, menus: [pause, title], run: give_hint, when: is_hard}
      gamma: {name: Gamma, menus: [options], before: music, run: adjust_gamma, detail: gamma_state, adjust: true}
      full_screen: {hidden: true}
      backlog: {hidden: false}
      quit: {name: Wake up}
  ui.key_items:
    rows:
      key: {name: Key, about: It smells of the cellar.}
      letter: {name: Letter, use: read_letter}
  ui.gallery:
    rows:
      dawn: {name: Dawn, picture: dawn, hint: Get out.}
      theme: {name: Theme, music: theme}
      talk: {name: Talk, scene: talk}

sprites:
  dawn: {palette: {o: orange}, pixels: o}
sounds:
  theme: {notes: c e g}

variables:
  hard: false
  hints: 1
  gamma: 5
  ticks: 0
  lines: 0
  opened: {list: text}

templates:
  door:
    sprite: gray
    solid: true
    on_signal:
      ui.item_used:
        - if: ui.used(ui.key_items.key)
          then:
            - call: push(opened, this.name)
            - say: Click.

tilesets:
  plain: {tiles: {".": {color: "#403848"}}}
maps:
  hall:
    tileset: plain
    layers: [{rows: ["....", "....", "...."]}]
    events:
      north: {template: door, at: [1, 0]}
      east: {template: door, at: [2, 1]}
      far: {template: door, at: [3, 1]}

commons:
  opening:
    trigger: auto
    when: not ui.started
    do:
      - call: ui.title_screen()
  tick:
    trigger: parallel
    do:
      - set: ticks += 1

  start_hard:
    do:
      - set: hard = true
      - call: ui.leave_menu()
  is_hard: {returns: bool, do: [return: hard]}
  has_hints: {returns: bool, do: [return: hints > 0]}
  give_hint:
    do:
      - set: hints -= 1
      - say: Look under the bed.
  adjust_gamma: {do: [set: gamma += answer.step]}
  gamma_state: {returns: text, do: [return: text(gamma)]}

  read_letter:
    do:
      - say: Do not go downstairs.

  talk:
    do:
      - call: tell(3)
  tell:
    params: {count: 3}
    do:
      - set: lines = 0
      - for: line
        from: 1
        to: count
        do:
          - {say: "${['One', 'Two', 'Three', 'Four'][line - 1]} stairs creak in the dark.", speaker: Ann, portrait: dawn}
          - set: lines = line
  ask:
    do:
      - say: Go down?
      - choice: [option: Down, option: Stay]
      - say: So be it.
