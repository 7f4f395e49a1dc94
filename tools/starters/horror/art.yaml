# Each character is one pixel. To use a picture file instead, write `image: hero.png`.

palettes:
  main:
    ".": clear
    k: "#181420"
    h: "#383048"
    s: "#f0d0b0"
    w: "#f0f0f8"
    g: "#98a0b8"
    d: "#504860"
    p: "#685878"
    b: "#384880"
    r: "#c03848"
    y: "#f8e080"
    o: "#f09030"
    n: "#886048"
    m: "#584038"

lights:
  torch: {radius: 190, cone: 70, halo: 35, color: "#ffe8c0"}
  flame: {radius: 90, color: "#ffb060", flicker: 30}
  moon: {radius: 70, color: "#5060a0", offset: [0, 20]}
  chill: {radius: 50, color: "#6080c0"}

particles:
  dust: {count: 40, life: 200, area: screen, speed: 0.15, sway: 6, color: "#ffffff90"}

sprites:
  hero:
    palette: main
    scale: 2
    animations:                         # left is right, mirrored
      idle: {down: 0, up: 3, right: 6}
      walk: {down: [1, 0, 2, 0], up: [4, 3, 5, 3], right: [7, 6]}
    pixels: |
      ...kkkkkk...  ...kkkkkk...  ...kkkkkk...  ...kkkkkk...  ...kkkkkk...  ...kkkkkk...
      ..khhhhhhk..  ..khhhhhhk..  ..khhhhhhk..  ..khhhhhhk..  ..khhhhhhk..  ..khhhhhhk..
      .khhhhhhhhk.  .khhhhhhhhk.  .khhhhhhhhk.  .khhhhhhhhk.  .khhhhhhhhk.  .khhhhhhhhk.
      khhhhhhhhhhk  khhhhhhhhhhk  khhhhhhhhhhk  khhhhhhhhhhk  khhhhhhhhhhk  khhhhhhhhhhk
      khhshhhhshhk  khhshhhhshhk  khhshhhhshhk  khhhhhhhhhhk  khhhhhhhhhhk  khhhhhhhhhhk
      khsssssssshk  khsssssssshk  khsssssssshk  khhhhhhhhhhk  khhhhhhhhhhk  khhhhhhhhhhk
      khsksssskshk  khsksssskshk  khsksssskshk  khhhhhhhhhhk  khhhhhhhhhhk  khhhhhhhhhhk
      khsksssskshk  khsksssskshk  khsksssskshk  khhhhhhhhhhk  khhhhhhhhhhk  khhhhhhhhhhk
      khhsssssshhk  khhsssssshhk  khhsssssshhk  khhhhhhhhhhk  khhhhhhhhhhk  khhhhhhhhhhk
      .kkwwrrwwkk.  .kkwwrrwwkk.  .kkwwrrwwkk.  .kkwwwwwwkk.  .kkwwwwwwkk.  .kkwwwwwwkk.
      kskbbwwbbksk  kskbbwwbbksk  kskbbwwbbksk  kskbbbbbbksk  kskbbbbbbksk  kskbbbbbbksk
      kskbbbbbbksk  kskbbbbbbksk  kskbbbbbbksk  kskbbbbbbksk  kskbbbbbbksk  kskbbbbbbksk
      .kbbbbbbbbk.  .kbbbbbbbbk.  .kbbbbbbbbk.  .kbbbbbbbbk.  .kbbbbbbbbk.  .kbbbbbbbbk.
      ..ksk..ksk..  ..ksk..kkk..  ..kkk..ksk..  ..ksk..ksk..  ..ksk..kkk..  ..kkk..ksk..
      ..kkk..kkk..  ..kkk.......  .......kkk..  ..kkk..kkk..  ..kkk.......  .......kkk..

      ...kkkkkk...  ...kkkkkk...
      ..khhhhhhk..  ..khhhhhhk..
      .khhhhhhhhk.  .khhhhhhhhk.
      khhhhhhhhhhk  khhhhhhhhhhk
      khhhhhhshhk.  khhhhhhshhk.
      khhhhsssssk.  khhhhsssssk.
      khhhssskssk.  khhhssskssk.
      khhhssskssk.  khhhssskssk.
      .khhssssssk.  .khhssssssk.
      ..kwwwwrk...  ..kwwwwrk...
      ..kbbbbbkyy.  ..kbbbbbkyy.
      ..kbbsssyyk.  ..kbbsssyyk.
      .kbbbbbbbk..  .kbbbbbbbk..
      ...kssk.....  .kssk.kssk..
      ...kkkkk....  .kkk...kkk..
  hero_standing:
    palette: main
    scale: 8
    offset: [0, -130]                   # above the message window
    animations: {idle: [0], afraid: [1]}
    pixels: |
      ......kkkkkkkk......  ......kkkkkkkk......
      ....kkhhhhhhhhkk....  ....kkhhhhhhhhkk....
      ...khhhhhhhhhhhhk...  ...khhhhhhhhhhhhk...
      ..khhhhhhhhhhhhhhk..  ..khhhhhhhhhhhhhhk..
      ..khhhhhhhhhhhhhhk..  ..khhhhhhhhhhhhhhk..
      .khhhshhhsshhhshhhk.  .khhhshhhsshhhshhhk.
      .khhsssshssshssshhk.  .khhsssshssshssshhk.
      .khhskkksssskkkshhk.  .khhswwwsssswwwshhk.
      .khhswkksssskkwshhk.  .khhswkwsssswkwshhk.
      .khhsskksssskksshhk.  .khhswwwsssswwwshhk.
      .khhsssssssssssshhk.  .khhsssssrrssssghhk.
      .khhhssssrrsssshhhk.  .khhhssssrrsssshhhk.
      .khhhsssssssssshhhk.  .khhhsssssssssshhhk.
      ..khhkksssssskkhhk..  ..khhkksssssskkhhk..
      ...kk..kssssk..kk...  ...kk..kssssk..kk...
      ....kkwwsssswwkk....  ....kkwwsssswwkk....
      ..kkwwwwwsswwwwwkk..  ..kkwwwwwsswwwwwkk..
      .kbbbwwwwrrwwwwbbbk.  .kbbbwwwwrrwwwwbbbk.
      .kbbbbbwrrrrwbbbbbk.  .kbbbbbwrrrrwbbbbbk.
      kbbbbbbbrrrrbbbbbbbk  kbbbbbbbrrrrbbbbbbbk
      kbbkbbbbbrrbbbbbkbbk  kbbkbbbbbrrbbbbbkbbk
      kbbkbbbbrbbrbbbbkbbk  kbbkbbbbrbbrbbbbkbbk
      kbbkbbbbbbbbbbbbkbbk  kbbkbbbbbbbbbbbbkbbk
  ghost:
    palette: main
    scale: 2
    animations: {idle: [0, 1]}
    pixels: |
      ....kkkk....  ....kkkk....
      ..kkhhhhkk..  ..kkhhhhkk..
      .khhhhhhhhk.  .khhhhhhhhk.
      .khhwwwwhhk.  .khhwwwwhhk.
      khhwwwwwwhhk  khhwwwwwwhhk
      khwkkwwkkwhk  khwkkwwkkwhk
      khwkrwwrkwhk  khwkrwwrkwhk
      khwwwwwwwwhk  khwwwwwwwwhk
      khhwwkkwwhhk  khhwwkkwwhhk
      khhwwkkwwhhk  khhwwkkwwhhk
      .khwwwwwwhk.  .khwwwwwwhk.
      .kwwwwwwwwk.  .kwwwwwwwwk.
      kwwgwwwwgwwk  kwwgwwwwgwwk
      kwgwwggwwgwk  kwgwwggwwgwk
      .kgwgkkgwgk.  kgk.kggk.kgk
      ..k.k..k.k..  .k...kk...k.
  candle:
    palette: main
    scale: 2
    animations: {idle: [0, 1]}
    pixels: |
      ....y...  ...y....
      ...yy...  ...yy...
      ...yo...  ...oy...
      ...ww...  ...ww...
      ...ww...  ...ww...
      ...ww...  ...ww...
      ..nnnn..  ..nnnn..
      ...nn...  ...nn...
      ...nn...  ...nn...
      ...nn...  ...nn...
      ..nnnn..  ..nnnn..
      .nnnnnn.  .nnnnnn.
  note:
    palette: main
    scale: 2
    pixels: |
      .wwwwwwww.
      .wgggggww.
      .wwwwwwww.
      .wggggggw.
      .wwwwwwww.
      .wgggwwww.
      .wwwwwwww.
      ..........
      ..........
  safe:
    palette: main
    scale: 2
    pixels: |
      kkkkkkkkkkkkkk
      kggggggggggggk
      kgddddddddddgk
      kgddddddddddgk
      kgddkkkkddddgk
      kgdkwwwwkddygk
      kgdkwkkwkddygk
      kgdkwwwwkddygk
      kgddkkkkddddgk
      kgddddddddddgk
      kggggggggggggk
      kkkkkkkkkkkkkk
      .kk........kk.
  door:
    palette: main
    scale: 2
    pixels: |
      kkkkkkkkkkkkkkkk
      knnnnnnnnnnnnnnk
      knmmmmmnnmmmmmnk
      knmmmmmnnmmmmmnk
      knmmmmmnnmmmmmnk
      knmmmmmnnmmmmmnk
      knmmmmmnnmmmmmnk
      knnnnnnnnnnnnnnk
      knnnnnnnnnnnyynk
      knnnnnnnnnnnyynk
      knmmmmmnnmmmmmnk
      knmmmmmnnmmmmmnk
      knmmmmmnnmmmmmnk
      knmmmmmnnmmmmmnk
      knnnnnnnnnnnnnnk
      kkkkkkkkkkkkkkkk

tilesets:
  house:
    palette: main
    stretch: true
    tiles:
      "#": {color: "#181420", pass: solid}
      ".":
        pixels: |
          nnnnnnnnnnnmnnnn
          nnnnnnnnnnnmnnnn
          nnnnnnnnnnnmnnnn
          mmmmmmmmmmmmmmmm
          nnnmnnnnnnnnnnnn
          nnnmnnnnnnnnnnnn
          nnnmnnnnnnnnnnnn
          mmmmmmmmmmmmmmmm
          nnnnnnnnnnnmnnnn
          nnnnnnnnnnnmnnnn
          nnnnnnnnnnnmnnnn
          mmmmmmmmmmmmmmmm
          nnnmnnnnnnnnnnnn
          nnnmnnnnnnnnnnnn
          nnnmnnnnnnnnnnnn
          mmmmmmmmmmmmmmmm
      "=":
        pass: solid
        pixels: |
          dpppdpppdpppdppp
          dpppdpppdpppdppp
          dpppdpppdpppdppp
          dpppdpppdpppdppp
          dpgpdpppdpgpdppp
          dpppdpppdpppdppp
          dpppdpppdpppdppp
          dpppdpppdpppdppp
          dpppdpppdpppdppp
          dpppdpgpdpppdpgp
          dpppdpppdpppdppp
          dpppdpppdpppdppp
          mmmmmmmmmmmmmmmm
          nnnnnnnnnnnnnnnn
          mmmmmmmmmmmmmmmm
          kkkkkkkkkkkkkkkk
      "o":
        pass: solid
        light: moon
        pixels: |
          dpppdpppdpppdppp
          dmmmmmmmmmmmmmmp
          dmbbgbbmmbbbbbmp
          dmbgbbbmmbbbgbmp
          dmbbbbbmmbbgbbmp
          dmbbbbbmmbbbbbmp
          dmmmmmmmmmmmmmmp
          dmbbbbbmmbbbbbmp
          dmbbbbbmmbbbbbmp
          dmbbbbbmmbbbbbmp
          dmmmmmmmmmmmmmmp
          dpppdpppdpppdppp
          mmmmmmmmmmmmmmmm
          nnnnnnnnnnnnnnnn
          mmmmmmmmmmmmmmmm
          kkkkkkkkkkkkkkkk
      "B":
        pass: solid
        pixels: |
          kkkkkkkkkkkkkkkk
          knnnnnnnnnnnnnnk
          knkkrkkbkkkgkknk
          knrbrgkbrwkgrbnk
          knrbrgkbrwkgrbnk
          knnnnnnnnnnnnnnk
          knkkrkkbkkkgkknk
          knrbrgkbrwkgrbnk
          knrbrgkbrwkgrbnk
          knnnnnnnnnnnnnnk
          knkkrkkbkkkgkknk
          knrbrgkbrwkgrbnk
          knrbrgkbrwkgrbnk
          knnnnnnnnnnnnnnk
          kmmmmmmmmmmmmmmk
          kkkkkkkkkkkkkkkk

sounds:
  dread:
    tempo: 50
    voices:
      chime: {notes: a4 . c5 . b4 . d#4 . a4 . c5 . f4 - e4 -, wave: bell, echo: 40, volume: 50}
      drone: {notes: "a2:8 g#2:8", wave: triangle, volume: 60}
  pursuit: {notes: a2 a a# a a2 a d#3 a2, tempo: 190, wave: saw, muffle: 50, volume: 60}
  rain: {notes: "c6:16", wave: noise, muffle: 60, volume: 25}
  shriek: {notes: c6>f#6>c5, seconds: 0.7, wave: saw, vibrato: 1, volume: 60}
