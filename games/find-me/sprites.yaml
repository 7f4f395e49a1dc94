# 歩く絵は16ドットで描き、`scale: 2` で32ドットのマスに合わせる。

palettes:
  people:
    k: "#1c1420"
    h: "#6c4438"
    H: "#a06c50"
    b: "#242038"
    B: "#505880"
    s: "#f8d8bc"
    S: "#dca490"
    e: "#f4e4dc"
    c: "#b4c8cc"
    p: "#f0a8a0"
    w: "#f0f0f8"
    W: "#aab0cc"
    n: "#384880"
    N: "#242c58"
    r: "#d03c4c"
    R: "#8c2840"
    y: "#f0c850"
    g: "#848a96"
    v: "#b8c8d8"
    V: "#7484a0"

sprites:
  # 立ち絵。アニメーションの名前が、`nagi.afraid:` のように書く表情になる。
  nagi_standing: {image: art/nagi.png, grid: [3, 1], animations: {idle: 0, afraid: 1, smile: 2}}
  suzu_standing: {image: art/suzu.png, grid: [3, 1], animations: {idle: 0, sad: 1, smile: 2}}
  mother_standing: {image: art/mother.png, grid: [2, 1], animations: {idle: 0, gentle: 1}}

  # 一枚絵
  title: art/title.png
  drawing: art/drawing.png
  rain_ending: art/rain.png
  dawn_ending: art/dawn.png

  # 動く家具は、タイルと同じ画像から取る。
  candle: &sheet {image: art/inn.png, cell: [32, 64], frames: 20, animations: {idle: 66-67}}
  glint: {<<: *sheet, animations: {idle: 71-72}}
  hair: {<<: *sheet, animations: {idle: 34}}
  stopped_clock: {<<: *sheet, animations: {idle: 40}}
  clock: {<<: *sheet, animations: {idle: [40, 41, 40, 42]}}

  # もちもの
  tongs: {image: art/items.png, grid: [4, 1], animations: {idle: 0}}
  winder: {image: art/items.png, grid: [4, 1], animations: {idle: 1}}
  key: {image: art/items.png, grid: [4, 1], animations: {idle: 2}}
  paper: {image: art/items.png, grid: [4, 1], animations: {idle: 3}}

  nagi:
    palette: people
    scale: 2
    animations:
      walk:
        down: |
          .....kkkkkk.....  .....kkkkkk.....  .....kkkkkk.....  .....kkkkkk.....
          ...kkhhhhhhkk...  ...kkhhhhhhkk...  ...kkhhhhhhkk...  ...kkhhhhhhkk...
          ..krhHHhhHHhhk..  ..krhHHhhHHhhk..  ..krhHHhhHHhhk..  ..krhHHhhHHhhk..
          .khrhhhhhhhhhhk.  .khrhhhhhhhhhhk.  .khrhhhhhhhhhhk.  .khrhhhhhhhhhhk.
          .khkhhhhhhhyyhk.  .khkhhhhhhhyyhk.  .khkhhhhhhhyyhk.  .khkhhhhhhhyyhk.
          khhkhhshhhshhhk.  khhkhhshhhshhhk.  khhkhhshhhshhhk.  khhkhhshhhshhhk.
          khkhhssshssshhk.  khkhhssshssshhk.  khkhhssshssshhk.  khkhhssshssshhk.
          khkhskssssksshk.  khkhskssssksshk.  khkhskssssksshk.  khkhskssssksshk.
          khkhsksssskssk..  khkhsksssskssk..  khkhsksssskssk..  khkhsksssskssk..
          .kkhpsssssspkk..  .kkhpsssssspkk..  .kkhpsssssspkk..  .kkhpsssssspkk..
          ....kkSssSkk....  ....kkSssSkk....  ....kkSssSkk....  ....kkSssSkk....
          ...kwnnssnnwk...  ...kwnnssnnwk...  ...kwnnssnnwk...  ...kwnnssnnwk...
          ..kwwwnrrnwwwk..  ..kwwwnrrnwwwk..  ..kwwwnrrnwwwk..  ..kwwwnrrnwwwk..
          ..kwWwwrrwwWwk..  ..kwWwwrrwwWwk..  ..kwWwwrrwwWwk..  ..kwWwwrrwwWwk..
          ..ksWwwwwwwWsk..  ..ksWwwwwwwWsk..  ..ksWwwwwwwWsk..  ..ksWwwwwwwWsk..
          ...kknnnnnnkk...  ...kknnnnnnkk...  ...kknnnnnnkk...  ...kknnnnnnkk...
          ...knnNnnNnnk...  ...knnNnnNnnk...  ...knnNnnNnnk...  ...knnNnnNnnk...
          ...knnNnnNnnk...  ...knnNnnNnnk...  ...knnNnnNnnk...  ...knnNnnNnnk...
          ....kskkkksk....  ....kskkkksk....  ....kskkkksk....  ....kskkkksk....
          ....knk..knk....  ....knk..kkk....  ....knk..knk....  ....kkk..knk....
          ....kkk..kkk....  ....kkk.........  ....kkk..kkk....  .........kkk....
        up: |
          .....kkkkkk.....  .....kkkkkk.....  .....kkkkkk.....  .....kkkkkk.....
          ...kkhhhhhhkk...  ...kkhhhhhhkk...  ...kkhhhhhhkk...  ...kkhhhhhhkk...
          ..khhHHhhHHhrk..  ..khhHHhhHHhrk..  ..khhHHhhHHhrk..  ..khhHHhhHHhrk..
          .khhhhhhhhhhrhk.  .khhhhhhhhhhrhk.  .khhhhhhhhhhrhk.  .khhhhhhhhhhrhk.
          .khhhhhhhhhhkhk.  .khhhhhhhhhhkhk.  .khhhhhhhhhhkhk.  .khhhhhhhhhhkhk.
          .khhhhhhhhhhkhhk  .khhhhhhhhhhkhhk  .khhhhhhhhhhkhhk  .khhhhhhhhhhkhhk
          .khhhhhhhhhhhkhk  .khhhhhhhhhhhkhk  .khhhhhhhhhhhkhk  .khhhhhhhhhhhkhk
          .khhhhhhhhhhhkhk  .khhhhhhhhhhhkhk  .khhhhhhhhhhhkhk  .khhhhhhhhhhhkhk
          ..khhhhhhhhhhkhk  ..khhhhhhhhhhkhk  ..khhhhhhhhhhkhk  ..khhhhhhhhhhkhk
          ..kkhhhhhhhhkkk.  ..kkhhhhhhhhkkk.  ..kkhhhhhhhhkkk.  ..kkhhhhhhhhkkk.
          ....kkSSSSkk....  ....kkSSSSkk....  ....kkSSSSkk....  ....kkSSSSkk....
          ...kwnnnnnnwk...  ...kwnnnnnnwk...  ...kwnnnnnnwk...  ...kwnnnnnnwk...
          ..kwwnnnnnnwwk..  ..kwwnnnnnnwwk..  ..kwwnnnnnnwwk..  ..kwwnnnnnnwwk..
          ..kwWwwwwwwWwk..  ..kwWwwwwwwWwk..  ..kwWwwwwwwWwk..  ..kwWwwwwwwWwk..
          ..ksWwwwwwwWsk..  ..ksWwwwwwwWsk..  ..ksWwwwwwwWsk..  ..ksWwwwwwwWsk..
          ...kknnnnnnkk...  ...kknnnnnnkk...  ...kknnnnnnkk...  ...kknnnnnnkk...
          ...knnNnnNnnk...  ...knnNnnNnnk...  ...knnNnnNnnk...  ...knnNnnNnnk...
          ...knnNnnNnnk...  ...knnNnnNnnk...  ...knnNnnNnnk...  ...knnNnnNnnk...
          ....kskkkksk....  ....kskkkksk....  ....kskkkksk....  ....kskkkksk....
          ....knk..knk....  ....knk..kkk....  ....knk..knk....  ....kkk..knk....
          ....kkk..kkk....  ....kkk.........  ....kkk..kkk....  .........kkk....
        right: |
          .....kkkkkk.....  .....kkkkkk.....
          ...kkhhhhhhkk...  ...kkhhhhhhkk...
          ..krhhHHHHhhhk..  ..krhhHHHHhhhk..
          .khrhhhhhhhhhhk.  .khrhhhhhhhhhhk.
          khhkhhhhhhhhhhk.  khhkhhhhhhhhhhk.
          khhkhhhhhhshshk.  khhkhhhhhhshshk.
          khkhhhhhsssssk..  khkhhhhhsssssk..
          khkhhhhhssskssk.  khkhhhhhssskssk.
          .kkhhhhhSsskssk.  .kkhhhhhSsskssk.
          ...khhhhsspssk..  ...khhhhsspssk..
          ....kkkkSSkkk...  ....kkkkSSkkk...
          .....knnnnwk....  .....knnnnwk....
          .....knwwwrk....  .....knwwwrk....
          .....kwWwwwkggy.  .....kwWwwwkggy.
          .....kwWwsskggy.  .....kwWwsskggy.
          .....knnnnnk....  .....knnnnnk....
          ....knnNnnNnk...  ....knnNnnNnk...
          ....knnNnnNnk...  ....knnNnnNnk...
          .....kksskk.....  ....kskkkksk....
          ......knnk......  ...knk....knk...
          ......kkkkk.....  ...kkk....kkkk..

  suzu:
    palette: people
    scale: 2
    pixels: |
      .....kkkkkk.....
      ...kkbbbbbbkrr..
      ..kbbBBbbBBrrrr.
      ..kbbbbbbbbbby..
      .kbbbbbbbbbbbbk.
      .kbbeeeeeeeebbk.
      .kbbekeeeekebbk.
      .kbbekeeeekebbk.
      .kbbpeeeeeepbbk.
      ..kkkkeeeekkkk..
      ....krrwwrrk....
      ...krwrrwrrrk...
      ..krrryyyyrwrk..
      ..krRkyyyykRrk..
      ...kekrrrrkek...
      ....krrwrRrk....
      ....krrrrRrk....
      .....kekkek.....

  mother:
    palette: people
    scale: 2
    animations:
      idle:
        down: |
          .....kkkkkk.....
          ....kbbbbbbk....
          ...kbbBbbbBbk...
          ...kbBbbbbbbk...
          ..kbbBbbbcbbbk..
          ..kbbbbbcccbbk..
          ..kbBbbbcwrbbk..
          ..kbBbbbcccbbk..
          ..kbbbbbcccbBk..
          ..kbbbBbckbbBk..
          ..kbbbBbccbbbk..
          ..kbbbbbvvbbbk..
          ..kvbbbVvvbbvk..
          ..kvbbvVvvbbvk..
          .kvvbVvvVvbvvvk.
          .kvvbVvVvvbVvvk.
          .kvVbnnnnnnVvvk.
          .kvVknnnnnnkVvk.
          .kvVkvvvVvvkVvk.
          ..kckvvvVvvkck..
          ..kckvvvVvvkck..
          ...kkvvvVvvkk...
          ....kvvvVvVk....
          ....kvVvVvVk....
          ....kVvVVVvk....
          ....VVVVVVVV....
          ...V.VV.VV.V....
        up: |
          .....kkkkkk.....
          ....kbbbbbbk....
          ...kbbBbbbBbk...
          ...kbBbbbbbbk...
          ..kbbBbbbbBbbk..
          ..kbbbbbbbBbbk..
          ..kbBbbBbbbbbk..
          ..kbBbbBbbbbbk..
          ..kbbbbbbbbbBk..
          ..kbbbBbbbbbBk..
          ..kbbbBbbBbbbk..
          ..kbbbbbbBbbbk..
          ..kvbbbbbbbbvk..
          ..kvbbvVvvbbvk..
          .kvvbVvvVvbvvvk.
          .kvvbVvVvvbVvvk.
          .kvVbnnnnnnVvvk.
          .kvVknnnnnnkVvk.
          .kvVkvvvVvvkVvk.
          ..kckvvvVvvkck..
          ..kckvvvVvvkck..
          ...kkvvvVvvkk...
          ....kvvvVvVk....
          ....kvVvVvVk....
          ....kVvVVVvk....
          ....VVVVVVVV....
          ...V.VV.VV.V....
        right: |
          ......kkkkkk....
          .....kbbbbbbk...
          ....kbbBBbbbbk..
          ....kbBbbbbbbk..
          ...kbbBbbbbcbk..
          ...kbbbbbbbccb..
          ...kbBbbbbbwrb..
          ...kbBbbBbbccb..
          ...kbbbbBbbccb..
          ...kbbbbbbbckb..
          ...kbbBbbbbk.b..
          ...kbbBbvbbk.b..
          ...kbbbvvbbkkk..
          ...kbbbvvvbvvvcc
          ...kbbvvvvvvvVkc
          ...kbvbVvvvvVk..
          ....kbnnnVVVVk..
          ....knnnnnVVk...
          ....kvvvvVkk....
          ....kvvvvVk.....
          ....kvvvvVk.....
          ....kvvvvVk.....
          ...kvvvVvVk.....
          ...kvVvVvVk.....
          ..kVvVVVvVk.....
          ..VVVVVVVV......
          .V.VV.VV.V......
