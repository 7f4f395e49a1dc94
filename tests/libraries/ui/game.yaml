# A bare game for testing the `ui` library.
title: Errand
use: [ui]
start: {map: field, at: [1, 1]}
player: {sprite: white}

extend:
  ui.title_music: theme
  ui.summary: summary
  ui.controls:
    rows:
      jump: {button: jump, name: Jump}
  ui.credits:
    rows:
      - {heading: Story, names: [The cat, The <dog>]}

sounds:
  theme: {notes: c e g}
  stroll: {notes: g e c}

variables:
  ticks: 0
  coins: 0
  picked: -2
  lives: 0

tilesets:
  plain: {tiles: {".": {color: "#487048"}}}
maps:
  field:
    title: Green Field
    music: stroll
    tileset: plain
    layers: [{rows: ["....", "....", "...."]}]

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
  summary:
    returns: text
    do:
      - return: format("${coins} coins")
