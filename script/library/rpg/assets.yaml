# The library's sounds and pictures. A game replaces one by its name:
#
#   extend:
#     rpg.chest: {image: art/chest.png, cell: [16, 16], animations: {idle: 0, open: 1}}

library: rpg

sounds:
  encounter: {notes: (e5 bb4)*2 (f5 b4)*2 f#5>f#3:4, seconds: 0.5, duty: 25, volume: 70}
  hit: {notes: g5>c3, seconds: 0.16, wave: noise, sustain: 0, volume: 130}
  fall: {notes: a4>a2, seconds: 0.35, duty: 12, sustain: 0}
  relief: {notes: d5 f# a d6:3, seconds: 0.4, wave: bell, echo: 30}
  escape: {notes: (c5 . g4 .)*2 e4 . c4, seconds: 0.45, wave: triangle}
  coins: {notes: e6 a6 e6 a6:3, seconds: 0.25, duty: 25, sustain: 0, volume: 70}
  treasure: {notes: d5 g b d6:4, seconds: 0.5, duty: 25, echo: 25, volume: 80}
  door: {notes: c4>g3 . c3, seconds: 0.2, wave: noise, muffle: 70, sustain: 0}
  level_up: {notes: g4 b d5 g d g b:4, seconds: 0.8, duty: 25, echo: 25, volume: 80}
  victory:
    tempo: 170
    voices:
      lead: {notes: d5 g a b - a b d6:5, duty: 25}
      bass: {notes: g3 - - e - - d g:5, wave: triangle}
  lullaby:
    tempo: 130
    voices:
      lead: {notes: b5 g d a f# d g:4, wave: bell, echo: 30}
      chords: {notes: g3+b:3 d3+a:3 g3+b:4, wave: organ, volume: 45}

palettes:
  things: {k: "#281c28", b: "#8a5238", t: "#c08850", y: "#ffd866", w: "#fffaf0", v: "#7868a8"}

sprites:
  chest:
    palette: things
    animations: {idle: 0, open: 1}
    pixels: |
      .............. .kkkkkkkkkkkk.
      .kkkkkkkkkkkk. kybbbbbbbbbbyk
      kyttttttttttyk kybbbbbbbbbbyk
      kyttttttttttyk kkkkkkkkkkkkkk
      kybbbbbbbbbbyk kykkkkkkkkkkyk
      kkkkkkyykkkkkk kykkkkkkkkkkyk
      kytttkyyktttyk kyttttttttttyk
      kyttttkkttttyk kyttttttttttyk
      kyttttttttttyk kyttttttttttyk
      kybbbbbbbbbbyk kybbbbbbbbbbyk
      kkkkkkkkkkkkkk kkkkkkkkkkkkkk
      .............. ..............

  sign:
    palette: things
    pixels: |
      kkkkkkkkkkkkkk
      kttttttttttttk
      kttbbbbtbbbttk
      kttttttttttttk
      kttbbtbbbbtttk
      kttttttttttttk
      kbbbbbbbbbbbbk
      kkkkkkkkkkkkkk
      .....kbbk.....
      .....kbbk.....
      .....kbbk.....
      ..............

  stranger:                                      # an enemy that has no `sprite` yet
    palette: things
    pixels: |
      .....kkkkkk.....
      ...kkvvvvvvkk...
      ..kvvvvvvvvvvk..
      .kvvwwvvvvwwvvk.
      .kvvwkvvvvkwvvk.
      kvvvvvvvvvvvvvvk
      kvvvvvkkkkvvvvvk
      kvvvvvvvvvvvvvvk
      .kkkkkkkkkkkkkk.

  pointer:
    palette: things
    frames: 20
    pixels: |
      kkkkkkkkk .........
      kyyyyyyyk kkkkkkkkk
      .kyyyyyk. kyyyyyyyk
      ..kyyyk.. .kyyyyyk.
      ...kyk... ..kyyyk..
      ....k.... ...kyk...
      ......... ....k....

  slash:
    palette: things
    animations:
      idle: {cells: 0-3, frames: 4, loop: false}
    pixels: |
      ..........ww ..........yw ............ ............
      .........ww. .........yw. ............ ............
      ........ww.. ........yw.. ........y... ............
      .......w.... .......www.. .......y.... ............
      ............ ......www... ......yw.... ............
      ............ .....www.... .....yw..... ............
      ............ ....www..... ....www..... ............
      ............ ...ww....... ...www...... ...y........
      ............ ..w......... ..www....... ..y...y.....
      ............ ............ .ww......... .y..........
      ............ ............ ww.......... y...y.......
