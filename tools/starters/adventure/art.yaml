# Each character is one pixel. To use a picture file instead, write `image: hero.png`.
# Hearts, keys, chests and the like are the `action` library's own.

palettes:
  main:
    k: "#1e1a2e"    # ink
    f: "#8e92b4"    # light slate
    c: "#c8d2e6"    # frost
    w: "#fff8ec"    # white
    r: "#e0484c"    # red
    p: "#f59a9a"    # pink
    o: "#f08a3c"    # orange
    y: "#ffd45a"    # yellow
    n: "#8f5a3c"    # brown
    N: "#5a3838"    # dark brown
    l: "#a8d860"    # lime
    g: "#5cab52"    # green
    h: "#35794f"    # dark green
    H: "#234a44"    # pine
    a: "#8fe0ea"    # aqua
    b: "#4a9ce0"    # blue
    B: "#33569e"    # dark blue
    v: "#a070d0"    # violet
    V: "#623e94"    # dark violet

sprites:
  hero:
    palette: main
    frames: 6
    animations:
      idle: {down: 0, up: 3, right: 6}
      walk: {down: [1, 0, 2, 0], up: [4, 3, 5, 3], right: [7, 6, 8, 6]}
      attack: {down: 1, up: 4, right: 7}
    pixels: |
      ..kk......kk..  ..kk......kk..  ..kk......kk..
      .kcck....kcck.  .kcck....kcck.  .kcck....kcck.
      kcppckkkkcppck  kcppckkkkcppck  kcppckkkkcppck
      kcppccccccppck  kcppccccccppck  kcppccccccppck
      .kcccccccccck.  .kcccccccccck.  .kcccccccccck.
      .kcckcccckcck.  .kcckcccckcck.  .kcckcccckcck.
      .kcckcwwckcck.  .kcckcwwckcck.  .kcckcwwckcck.
      ..kcwwppwwck..  ..kcwwppwwck..  ..kcwwppwwck..
      ..kbbbbbbbbk..  ..kbbbbbbbbk..  ..kbbbbbbbbk..
      .kbbbByyBbbbk.  .kbbbByyBbbbk.  .kbbbByyBbbbk.
      kcbbbBBBBbbbck  kcbbbBBBBbbbck  kcbbbBBBBbbbck
      .kBBbbBBbbBBk.  .kBBbbBBbbBBk.  .kBBbbBBbbBBk.
      ..kkppkkppkk..  ..kkppkkkkkk..  ..kkkkkkppkk..
      ...kppkkppk...  ...kppk.......  .......kppk...
      ....kk..kk....  ....kk........  ........kk....

      ..kk......kk..  ..kk......kk..  ..kk......kk..
      .kcck....kcck.  .kcck....kcck.  .kcck....kcck.
      kcccckkkkcccck  kcccckkkkcccck  kcccckkkkcccck
      kcffccccccffck  kcffccccccffck  kcffccccccffck
      .kcccccccccck.  .kcccccccccck.  .kcccccccccck.
      .kcccccccccck.  .kcccccccccck.  .kcccccccccck.
      .kfccccccccfk.  .kfccccccccfk.  .kfccccccccfk.
      ..kffffffffk..  ..kffffffffk..  ..kffffffffk..
      ..kbbbbbbbbk..  ..kbbbbbbbbk..  ..kbbbbbbbbk..
      .kbbbbbpbbbbk.  .kbbbbbpbbbbk.  .kbbbbbpbbbbk.
      .kbbbbbpbbbbk.  .kbbbbbpbbbbk.  .kbbbbbpbbbbk.
      .kBBBBBBpBBBk.  .kBBBBBBpBBBk.  .kBBBBBBpBBBk.
      ..kkppkkppkk..  ..kkppkkkkkk..  ..kkkkkkppkk..
      ...kppkkppk...  ...kppk.......  .......kppk...
      ....kk..kk....  ....kk........  ........kk....

      ....kk........  ....kk........  ....kk........
      ...kcck.......  ...kcck.......  ...kcck.......
      ..kcppckkk....  ..kcppckkk....  ..kcppckkk....
      ..kcppcccckk..  ..kcppcccckk..  ..kcppcccckk..
      ...kcccccccck.  ...kcccccccck.  ...kcccccccck.
      ...kcccckccck.  ...kcccckccck.  ...kcccckccck.
      ...kfccckcwwpk  ...kfccckcwwpk  ...kfccckcwwpk
      ....kfccwwwkk.  ....kfccwwwkk.  ....kfccwwwkk.
      .k..kbbbbbk...  .k..kbbbbbk...  .k..kbbbbbk...
      kpkkbbbbByk...  kpkkbbbbByk...  kpkkbbbbByk...
      kpkbbbbcBk....  kpkbbbbcBk....  kpkbbbbcBk....
      .kpBBBBBBk....  .kpBBBBBBk....  .kpBBBBBBk....
      ..kkppkppk....  ..kppkkkppk...  ..kkkpppk.....
      ...kppkppk....  ...kk..kppk...  ....kppk......
      ....kk.kk.....  ........kk....  .....kk.......

  slime:
    palette: main
    frames: 16
    pixels: |
      ......kkkk......  ................
      ....kkvvvvkk....  ................
      ...kvpppvvvvk...  .....kkkkkk.....
      ..kvpppppvvvVk..  ...kkvvvvvvkk...
      ..kvpppppvvvVk..  ..kvppppvvvvvk..
      .kvvpwkppwkvVVk.  .kvppppppvvvvVk.
      .kvvvkkpvkkvVVk.  kvvppwkppwkvvVVk
      .kvvvvvvvvvvVVk.  kvvvpkkpvkkvvVVk
      .kvvvvvvvvvVVVk.  kvvvvvvvvvvvVVVk
      ..kvvvvvvvVVVk..  kvvvvvvvvvvVVVVk
      ..kVvvvvVVVVVk..  .kvvvvvvvVVVVVk.
      ...kkkkkkkkkk...  ..kkkkkkkkkkkk..

  bush:
    palette: main
    pixels: |
      ................
      .....kkkkkk.....
      ....kgllgggk....
      ...kgllllgghk...
      ..kHglllggghHk..
      ..kgrgggggghhk..
      ..klggggglgrgk..
      .klllggggllgggk.
      kggllglrgggggghk
      kgggHlllgggHghhk
      kHgggggggghhhhHk
      kHHhHggggghHhHHk
      .kHHHhhhhhhHHHk.
      ..kkHHHhhHHHkk..
      ....kkHHHHkk....
      ......kkkk......

  grass:
    palette: main
    pixels: |
      gggggggggggggggggggggggggggggggg
      gggggggggggggggggggggggggggggggg
      gggggggggggggggggggggggggggggggg
      gggggggggggggggggggggggggggggggg
      gggggggggggggggggggggggggggggggg
      gggghgghgggggggggggggggggggggggg
      ggggghhggggggggggggggggggggggggg
      gggggggggggggggggggggggggggggggg
      gggggggggggggggggggggggggggggggg
      gggggggggggggggggggggggggggggggg
      gggggggggggggggggggggggggggggggg
      gggggggggggggggggggggggggggggggg
      gggggggggggggggggggggglglggggggg
      ggggggggggggggggggggggglgggggggg
      gggggggggggggggggggggggggggggggg
      gggggggggggggggggggggggggggggggg
      gggggggggggggggggggggggggggggggg
      gggggggggggggggggggggggggggggggg
      gggggggggggggggggggggggggggggggg
      gggggggggggggggggggggggggggggggg
      gggggggggggggggggggggggggggggggg
      gggggggggggggggggggggggggggggggg
      gggggggggggggggggggggggggggggggg
      gggggggggggggggggggggggggggggggg
      gggggggggglglggggggggggggggggggg
      ggggggggggglgggggggggggggggggggg
      gggggggggggggggggggggggggggggggg
      gggggggggggggggggggggggggggggggg
      gggggggggggggggggggggggggggggggg
      gggggggggggggggggggggggggggggggg
      gggggggggggggggggggggggggggggggg
      gggggggggggggggggggggggggggggggg

  crown:
    palette: main
    pixels: |
      .k...k...k.
      kyk.kyk.kyk
      kyykywykyok
      kywyyyyyyok
      kyyryayryok
      kyyyyyyyyok
      koooooooook
      .kkkkkkkkk.

tilesets:
  meadow:
    palette: main
    tiles:
      ".": {}
      "#":
        pass: solid
        autotile: quarters
        pixels: |
          .....kkkkk...k..  khghhhhHHhhhhhhk  kk...kkkkk...kkk  khghhhhHHhhhhhhk  HhghhhhHHhhhhhhH
          .k.kkhhHhhkkkkk.  kkgghhhHhhhhhhhk  hgkkkhhHhhkkkhhH  hkgghhhHhhhhhhhH  hggghhhHhhhhhhhH
          kkkgghhHhhhhhhkk  .kggghhHhhhhhhhk  hgggghhHhhhhhhhH  hgggghhHhhhhhhhH  hgggghhHhhhhhhhH
          kggghhhhhhhhhhhk  .kgghhhhhhhhhhh.  hggghhhhhhhhhhhh  hggghhhhhhhhhhhh  hggghhhhhhhhhhhh
          khhhhhhhhhhhhhhk  .hhhhhhhhhhhhhk.  hhhhhhhhhhhhhhhh  hhhhhhhhhhhhhhhh  hhhhhhhhhhhhhhhh
          khhhhhHHhhhhhhHk  khhhhhHHhhhhhhk.  hhhhhhHHhhhhhhHH  hhhhhhHHhhhhhhHH  hhhhhhHHhhhhhhHH
          khhhHHHHHhhhHHHk  khhhHHHHHhhhHHkk  HhhhHHHHHhhhHHHH  HhhhHHHHHhhhHHHH  HhhhHHHHHhhhHHHH
          kHHHHHHHHHHHHHHk  kHHHHHHHHHHHHHHk  HHHHHHHHHHHHHHHH  HHHHHHHHHHHHHHHH  HHHHHHHHHHHHHHHH
          khhHHhhhhhhHHhgk  khhHHhhhhhhHHhgk  hhhHHhhhhhhHHhgh  hhhHHhhhhhhHHhgh  hhhHHhhhhhhHHhgh
          khhHhhhhhhhHhggk  kkhHhhhhhhhHhggk  hhhHhhhhhhhHhggg  hhhHhhhhhhhHhggg  hhhHhhhhhhhHhggg
          khhHhhhhhhhHhggk  .khHhhhhhhhHhggk  ghhHhhhhhhhHhggg  ghhHhhhhhhhHhggg  ghhHhhhhhhhHhggg
          kkkNNkkkkkkNNkkk  .khhhhhhhhhhhgg.  kkkNNkkkkkkNNkkk  hhhhhhhhhhhhhggg  hhhhhhhhhhhhhggg
          kkkNNkkkkkkNNkkk  .hhhhhhhhhhhhhk.  kkkNNkkkkkkNNkkk  hhhhhhhhhhhhhhhh  hhhhhhhhhhhhhhhh
          kkkNNkkkkkkNNkkk  khHHhhhhhhHHhhk.  kkkNNkkkkkkNNkkk  hhHHhhhhhhHHhhhh  hhHHhhhhhhHHhhhh
          .HHNNHHHHHHNNHH.  kHHHHhhhHHHHHhkk  HHHNNHHHHHHNNHHH  HHHHHhhhHHHHHhkh  HHHHHhhhHHHHHhhh
          ..hhhhhhhhhhhh..  kHHHHHHHHHHHHHHk  hhhhhhhhhhhhhhhh  kHHHHHHHHHHHHHHk  HHHHHHHHHHHHHHHH
      "~":
        pass: solid
        autotile: quarters
        tags: low
        pixels: |
          ..hhhhhhhhhhhh..  habbbbbbbbbbbbah  hhhhhhhhhhhhhhhh  habbbbbbbbbbbbah  bbbbbbbbbbbbbbbb
          .hhnnnnnnnnnnhh.  habbbbbbbbbbbbah  nnnnnnnnnnnnnnnn  aabbbbbbbbbbbbaa  bbbbbbbbbbbbbbbb
          hhnnnnnnnnnnnnhh  habbbbbbbbbbbbah  nnnnnnnnnnnnnnnn  bbbbbbbbbbbbbbbb  bbbbbbbbbbbbbbbb
          hBBBBBBBBBBBBBBh  habbbbbbbbbbbbah  BBBBBBBBBBBBBBBB  bbbbbbbbbbbbbbbb  bbbbbbbbbbbbbbbb
          habbbbbbbbbbbbah  habbbbbbbbbbbbah  bbbbbbbbbbbbbbbb  bbbbbbbbbbbbbbbb  bbbbbbbbbbbbbbbb
          habaaabbbbbbbbah  habaaabbbbbbbbah  bbbaaabbbbbbbbbb  bbbaaabbbbbbbbbb  bbbaaabbbbbbbbbb
          habbbbbbbbbbbbah  habbbbbbbbbbbbah  bbbbbbbbbbbbbbbb  bbbbbbbbbbbbbbbb  bbbbbbbbbbbbbbbb
          habbbbbbbbbbbbah  habbbbbbbbbbbbah  bbbbbbbbbbbbbbbb  bbbbbbbbbbbbbbbb  bbbbbbbbbbbbbbbb
          habbbbbbbbbbbbah  habbbbbbbbbbbbah  bbbbbbbbbbbbbbbb  bbbbbbbbbbbbbbbb  bbbbbbbbbbbbbbbb
          habbbbbbbbbbbbah  habbbbbbbbbbbbah  bbbbbbbbbbbbbbbb  bbbbbbbbbbbbbbbb  bbbbbbbbbbbbbbbb
          habbbbbbbbbbbbah  habbbbbbbbbbbbah  bbbbbbbbbbbbbbbb  bbbbbbbbbbbbbbbb  bbbbbbbbbbbbbbbb
          habbbbbbbbbbbbah  habbbbbbbbbbbbah  bbbbbbbbbbbbbbbb  bbbbbbbbbbbbbbbb  bbbbbbbbbbbbbbbb
          habbbbbbbbaaabah  habbbbbbbbaaabah  bbbbbbbbbbaaabbb  bbbbbbbbbbaaabbb  bbbbbbbbbbaaabbb
          hhabbbbbbbbbbahh  habbbbbbbbbbbbah  bbbbbbbbbbbbbbbb  bbbbbbbbbbbbbbbb  bbbbbbbbbbbbbbbb
          .hhaaaaaaaaaahh.  habbbbbbbbbbbbah  aaaaaaaaaaaaaaaa  aabbbbbbbbbbbbaa  bbbbbbbbbbbbbbbb
          ..hhhhhhhhhhhh..  habbbbbbbbbbbbah  hhhhhhhhhhhhhhhh  habbbbbbbbbbbbah  bbbbbbbbbbbbbbbb
      ",":
        pixels: |
          ................
          ................
          ...w............
          ..wyw...........
          ...w............
          ...h............
          ................
          ................
          ...........p....
          ..........pyp...
          ...........p....
          ...........h....
          ................
          ................
          ................
          ................
      "%": {template: bush}
      "s": {template: slime}
      "o": {template: action.coin}
      "B": {template: action.block}
      "P": {template: action.plate}
