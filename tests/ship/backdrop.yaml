# What the manual's examples take for granted.
start: {map: town, at: [1, 1]}
variables:
  {gold: 0, score: 0, hp: 10, max_hp: 10, level: 1, day: 1, price: 5, amount: 1, hero: Mina, line: "", leaving: false,
   intro_done: false}
tables:
  items:
    fields: {name: "", price: 0, owned: 0, help: "", about: ""}
    writable: [owned]
templates:
  arrow: {}
  berry: {}
  villager: {tags: [enemy, party]}
sprites:
  key: {image: art/key.png}
  innkeeper: {image: art/innkeeper.png}
sounds:
  theme: {notes: c}
  town: {notes: c}
  cave: {notes: c}
  tick: {notes: c}
  blip: {notes: c}
  back: {notes: c}
  buzz: {notes: c}
tilesets:
  backdrop:
    tiles: {".": {}, "#": {}}
maps:
  town:
    tileset: backdrop
    layers:
      - rows: |
          ................
          ................
          ................
          ................
          ................
          ................
          ................
          ................
          ................
          ................
          ................
          ................
    events:
      guard: {at: [2, 1]}
      dragon: {at: [3, 1]}
      checkpoint: {at: [5, 1]}
      gate: {at: [4, 1]}
  cave:
    tileset: backdrop
    layers: [{rows: ..}]
    events:
      entrance: {at: [0, 0]}
