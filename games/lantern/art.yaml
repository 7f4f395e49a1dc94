# Every sheet uses the same 24 colours.

sprites:
  mina: &walker
    image: art/people.png
    cell: [16, 22]
    rows: [down, left, right, up]
    animations: {idle: 0, walk: [1, 0, 2, 0]}
  bram: {<<: *walker, corner: [3, 0]}
  oda: {<<: *walker, corner: [6, 0]}
  pip: {<<: *walker, corner: [9, 0]}
  fisher: {<<: *walker, corner: [0, 4]}
  innkeeper: {<<: *walker, corner: [3, 4]}
  trader: {<<: *walker, corner: [6, 4]}
  watchman: {<<: *walker, corner: [9, 4]}

  mina_face: &face {image: art/faces.png, cell: [32, 32], animations: {idle: 0}}
  bram_face: {<<: *face, animations: {idle: 1}}
  oda_face: {<<: *face, animations: {idle: 2}}
  pip_face: {<<: *face, animations: {idle: 3}}
  fisher_face: {<<: *face, animations: {idle: 4}}
  innkeeper_face: {<<: *face, animations: {idle: 5}}
  trader_face: {<<: *face, animations: {idle: 6}}
  watchman_face: {<<: *face, animations: {idle: 7}}
  queen_face: {<<: *face, animations: {idle: 8}}

  plaque: &thing {image: art/things.png, cell: [16, 24], frames: 12, animations: {idle: 3}}
  stone: {<<: *thing, animations: {idle: 4}}
  gate: {<<: *thing, animations: {idle: 5}}
  bell: {<<: *thing, animations: {idle: 6}}
  brazier: {<<: *thing, animations: {idle: 7, lit: 8-10}}
  cat: {<<: *thing, animations: {idle: [11, 11, 11, 12]}}
  spring: {<<: *thing, animations: {idle: 13-14}}
  cocoon: {<<: *thing, animations: {idle: 15, warm: 16}}
  mothling: {<<: *thing, animations: {idle: 17-18}}
  small_toad: {<<: *thing, animations: {idle: 19}}
  great_lantern: {image: art/great-lantern.png, cell: [32, 52], animations: {idle: 0, lit: 1-3}}
  small_queen: {image: art/queen-small.png, cell: [48, 33], frames: 12}
  glow: art/glow.png

  puffcap: &enemy {image: art/enemies.png, cell: [64, 64], frames: 24, animations: {idle: 0-1}}
  frog: {<<: *enemy, animations: {idle: 2-3}}
  toad: {<<: *enemy, animations: {idle: 4-5}}
  wisp: {<<: *enemy, animations: {idle: 6-7}}
  bat: {<<: *enemy, animations: {idle: 8-9}}
  warden: {<<: *enemy, animations: {idle: 10-11}}

  queen: &queen {image: art/queen.png, cell: [144, 100], frames: 18, animations: {idle: 0-1}}
  blazing_queen: {<<: *queen, animations: {idle: 2-3}}

  fire: &effect {image: art/effects.png, cell: [24, 24], frames: 4, animations: {idle: 0-3}}
  sparkles: {<<: *effect, animations: {idle: 4-7}}
  dust: {<<: *effect, animations: {idle: 8-11}}
  frost: {<<: *effect, animations: {idle: 12-15}}

  bun_icon: &icon {image: art/icons.png, cell: [12, 12], animations: {idle: 0}}
  flask_icon: {<<: *icon, animations: {idle: 1}}
  leaf_icon: {<<: *icon, animations: {idle: 2}}
  feather_icon: {<<: *icon, animations: {idle: 3}}
  pole_icon: {<<: *icon, animations: {idle: 4}}
  crook_icon: {<<: *icon, animations: {idle: 5}}
  coat_icon: {<<: *icon, animations: {idle: 6}}
  bell_icon: {<<: *icon, animations: {idle: 7}}

  title: art/title.png
  moor_backdrop: art/backdrop-moor.png
  tower_backdrop: art/backdrop-tower.png
  roof_backdrop: art/backdrop-roof.png
