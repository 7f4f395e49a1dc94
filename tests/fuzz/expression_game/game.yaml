# Something of each kind for an expression to name.
title: Expressions
enums: {mood: [calm, angry]}
records: {room: {fields: {x: 0, doors: [1], mood: mood.calm}}}
variables:
  n: 3
  x: 0.5
  open: true
  name: 狼
  bag: [3, 1, 2]
  words: [a, b]
  rooms: {list: room, size: 2}
  prices: {dict: int, value: {a: 1}}
  homes: {dict: room, keys: mood, value: {calm: {}}}
commons:
  twice:
    params: {a: 0}
    returns: int
    do:
      - return: a * 2
