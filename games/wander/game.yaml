# Wander: stroll round a wood, one cell at a time, while the map scrolls under you.
# Keep walking at a slanted rock and you step round it. The pictures are in art.yaml.
format: 1
id: wander
title: Wander
screen: [240, 240]
background: "#68b058"                    # the grass
start: {map: wood, at: [8, 7]}
camera: {mode: follow, clamp: false}     # stay centred, even at the edge of the map

player:
  sprite: fox
  movement: {kind: grid, speed: 2}       # a step of 16 pixels takes 8 frames

sounds:
  stroll:
    tempo: 104
    bar: 8
    voices:
      tune:
        wave: bell
        notes: e5 - g a g - e d | c - d e d - . . | e - g a c6 - a5 g | e d c d c - . .
      bass:
        wave: triangle
        notes: c3 . g . c . g . | a2 . e3 . g2 . d3 . | c . g . f . a . | g . g2 . c3 - . .

# 0 is free and 1 is blocked. 2 and 3 are blocked too, but turn you aside, as a / and a \ would.
maps:
  wood:
    tileset: wood
    music: stroll
    layers:
      - rows: |
          111111111111111111111
          111000000011000000011
          110000000000000000001
          100023000000001100001
          100032000000001000001
          100000000010000000001
          100000000000000002301
          100100000000000003201
          101100000000000000001
          100000002130000000001
          100000003120000000001
          100000000000000000001
          100000000000213000001
          100001000000312000011
          100000000000000000011
          100230000000000000001
          100320000110000010001
          100000000010000000001
          110000000000000000111
          111111111111111111111
