# A game for edits.c, in which each file depends on the others in as many ways as it can.
title: Edits
start: {map: field, at: [1, 1]}
allow: [unused-variable]
variables:
  gold: 5
  keys: 0
  turns: 0
  mood: calm
  bag: [1, 2]
  motto: {value: Onward, translate: true}
constants:
  DELAY: 0
  PRICE: 3
  STEPS: 2
  HOME: [2, 1]
  NAMES: [Ann, Ben]
  GREETING: Hello
tilesets:
  ground:
    tiles:
      ".": {color: green}
      "#": {color: gray, pass: solid}
      "o": {color: green, template: coin}
sprites:
  star: {pixels: "x", palette: {x: yellow}}
