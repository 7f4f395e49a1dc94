# Each character is one pixel. To use a picture file instead, write `image: hero.png`.

palettes:
  main:
    ".": clear
    k: "#2a2030"
    w: "#fff8e8"
    s: "#f8c898"
    r: "#e05048"
    b: "#4878d0"
    n: "#906040"
    t: "#d8b080"
    y: "#f8d040"
    o: "#d88820"
    g: "#68a850"
    l: "#88c060"
    h: "#387840"
    d: "#245438"

sprites:
  hero:
    palette: main
    faces: right                        # it is mirrored to face left
    animations: {idle: 0, walk: [1, 0]}
    pixels:
      - |
        ...kkkkkk...
        ..krrrrrrk..
        .krrrrrrrrkk
        .krrrrrrrrrk
        .knssssssskk
        .knssksskskk
        .kkssksskssk
        ..ksssssssk.
        ..kkbbbbbkk.
        .ksbbbbbbbsk
        ..kbbbbbbbk.
        ...knk.knk..
        ...kkk.kkk..
      - |
        ...kkkkkk...
        ..krrrrrrk..
        .krrrrrrrrkk
        .krrrrrrrrrk
        .knssssssskk
        .knssksskskk
        .kkssksskssk
        ..ksssssssk.
        .kkkbbbbbkk.
        ksbbbbbbbbsk
        .kkbbbbbbbk.
        .knnk...knnk
        .kkk.....kkk
  owl:
    palette: main
    pixels: |
      .kk........kk.
      .knkkkkkkkknk.
      .knnnnnnnnnnk.
      knwwwwnnwwwwnk
      knwkkwnnwkkwnk
      knwkkwoowkkwnk
      knnwwnoonwwnnk
      knnnnttttnnnnk
      knnnttntttnnnk
      knnnttttntnnnk
      knnntntttnnnnk
      .knnnttttnnnk.
      ..kkoknnkokk..
      ...kkkkkkkk...
  coin:
    palette: main
    frames: 12
    pixels:
      - |
        ..kkkkkk..
        .kyyyyyyk.
        kywwyyyyok
        kywyyoyyok
        kyyyyoyyok
        kyyyyoyyok
        kyyyyoyyok
        kyyyyyyook
        .kooooook.
        ..kkkkkk..
      - |
        ...kkkk...
        ..kyyyyk..
        .kwwyyyok.
        .kwyyoyok.
        .kyyyoyok.
        .kyyyoyok.
        .kyyyoyok.
        .kyyyyook.
        ..kooook..
        ...kkkk...

tilesets:
  garden:
    palette: main
    tiles:
      ".": {color: "#68a850"}
      "o": {color: "#68a850", template: coin}       # a coin on every such cell
      ",":
        pixels: |
          gggggggggggggggg
          gggggggggggggggg
          gggggggggggwgggg
          ggggggggggwywggg
          gggggggggggwgggg
          ggggggggggghgggg
          gggggggggggggggg
          gggggggggggggggg
          gggggggggggggggg
          ggglgglggggggggg
          ggglglgggggggggg
          gggglggggggggggg
          gggggggggggggggg
          gggggggggggggggg
          gggggggggggggggg
          gggggggggggggggg
      "#":
        pass: solid
        pixels: |
          ggggddddddddgggg
          ggddhhhhhhhhddgg
          gdhhlghhhhhhhhdg
          gdhlgghhhlghhhdg
          dhhgghhhhgghhhhd
          dhhhhhhhhhhhhhhd
          dhhhhhlghhhhghhd
          dhghhhgghhhhhhhd
          dhhhhhhhhhhdhhhd
          dhhhdhhhhhhhhhhd
          ddhhhhhhdhhhhhdd
          ddhhhhhhhhhhhhdd
          gddhhdhhhhdhhddg
          gddddddhhddddddg
          ggddddddddddddgg
          ggghhddddddhhggg

sounds:
  chime: {notes: "b5 e6:3", tempo: 480, volume: 50}
  fanfare: {notes: "c5 e5 g5 c6:4", tempo: 260, volume: 50}
