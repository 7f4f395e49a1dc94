# Each character is one pixel. To use a picture file instead, write `image: hero.png`.

palettes:
  main:
    ".": clear
    k: "#2a2030"
    w: "#fff8e8"
    s: "#f8c898"
    t: "#d8b080"
    n: "#906040"
    r: "#d05850"
    p: "#884868"
    y: "#f8d040"
    o: "#d88820"
    c: "#88c8e8"
    b: "#4878d0"
    l: "#88c060"
    g: "#68a850"
    h: "#387840"
    d: "#245438"

sprites:
  hero:
    palette: main
    animations:                         # left is right, mirrored
      idle: {down: 0, up: 3, right: 6}
      walk: {down: [1, 0, 2, 0], up: [4, 3, 5, 3], right: [7, 6]}
    pixels: |
      ...kkkkkk...  ...kkkkkk...  ...kkkkkk...  ...kkkkkk...  ...kkkkkk...  ...kkkkkk...
      ..knnnnnnk..  ..knnnnnnk..  ..knnnnnnk..  ..knnnnnnk..  ..knnnnnnk..  ..knnnnnnk..
      .knnnnnnnnk.  .knnnnnnnnk.  .knnnnnnnnk.  .knnnnnnnnk.  .knnnnnnnnk.  .knnnnnnnnk.
      knnnnnnnnnnk  knnnnnnnnnnk  knnnnnnnnnnk  knnnnnnnnnnk  knnnnnnnnnnk  knnnnnnnnnnk
      knnsnssnsnnk  knnsnssnsnnk  knnsnssnsnnk  knnnnnnnnnnk  knnnnnnnnnnk  knnnnnnnnnnk
      knssssssssnk  knssssssssnk  knssssssssnk  knnnnnnnnnnk  knnnnnnnnnnk  knnnnnnnnnnk
      kssksssskssk  kssksssskssk  kssksssskssk  knnnnnnnnnnk  knnnnnnnnnnk  knnnnnnnnnnk
      .kskssssksk.  .kskssssksk.  .kskssssksk.  .knnnnnnnnk.  .knnnnnnnnk.  .knnnnnnnnk.
      ..kssssssk..  ..kssssssk..  ..kssssssk..  ..knnnnnnk..  ..knnnnnnk..  ..knnnnnnk..
      .kkrrrrrrkk.  .kkrrrrrrkk.  .kkrrrrrrkk.  .kkrrrrrrkk.  .kkrrrrrrkk.  .kkrrrrrrkk.
      kskbbrrbbksk  kskbbrrbbksk  kskbbrrbbksk  kskbbbbbbksk  kskbbbbbbksk  kskbbbbbbksk
      kskbbbbbbksk  kskbbbbbbksk  kskbbbbbbksk  kskbbbbbbksk  kskbbbbbbksk  kskbbbbbbksk
      .kkbbbbbbkk.  .kkbbbbbbkk.  .kkbbbbbbkk.  .kkbbbbbbkk.  .kkbbbbbbkk.  .kkbbbbbbkk.
      ..knk..knk..  ..knk..kkk..  ..kkk..knk..  ..knk..knk..  ..knk..kkk..  ..kkk..knk..
      ..kkk..kkk..  ..kkk.......  .......kkk..  ..kkk..kkk..  ..kkk.......  .......kkk..

      ...kkkkkk...  ...kkkkkk...
      ..knnnnnnk..  ..knnnnnnk..
      .knnnnnnnnk.  .knnnnnnnnk.
      knnnnnnnnnnk  knnnnnnnnnnk
      knnnnnsnsnk.  knnnnnsnsnk.
      knnnnsssssk.  knnnnsssssk.
      knnnssskssk.  knnnssskssk.
      .knnssskssk.  .knnssskssk.
      ..kkssssssk.  ..kkssssssk.
      .krrrrrrrk..  .krrrrrrrk..
      krkbbbbbk...  krkbbbbbk...
      .kkbssbbk...  .kkbssbbk...
      ..kbbbbbk...  ..kbbbbbk...
      ...knnk.....  .knnk.knnk..
      ...kkkkk....  .kkk...kkk..
  witch:
    palette: main
    pixels: |
      .....kk.....
      ....kppk....
      ...kppppk...
      ..kyyyyyyk..
      kkppppppppkk
      kppppppppppk
      .kooooooook.
      .koskssksok.
      .koskssksok.
      .kossssssok.
      kokppppppkok
      kskppyyppksk
      .kppppppppk.
      .kppppppppk.
      ..kkkkkkkk..
  grandma:
    palette: main
    pixels: |
      ....kkkk....
      ...kwwwwk...
      ..kkkkkkkk..
      .kwwwwwwwwk.
      kwwwwwwwwwwk
      kwwsssssswwk
      kwsksssskswk
      .kssssssssk.
      ..kssrrssk..
      .krrrrrrrrk.
      krrrrrrrrrrk
      kskrwwwwrksk
      .kbbwwwwbbk.
      .kbbbbbbbbk.
      ..kkkkkkkk..
  keeper:
    palette: main
    pixels: |
      ...kkkkkk...
      ..kyyyyyyk..
      .kyyyyyyyyk.
      kooooooooook
      .kssssssssk.
      .kskssssksk.
      .kskssssksk.
      .kssnnnnssk.
      ..ksnssnsk..
      .khhwwwwhhk.
      khhwwwwwwhhk
      kskwwwwwwksk
      .kkwwwwwwkk.
      ..knk..knk..
      ..kkk..kkk..
  blob:
    palette: main
    pixels: |
      ..........kkkk..........
      .........kcccck.........
      ........kcccccck........
      ......kkcccccccckk......
      ....kkcccccccccccckk....
      ...kcwwccccccccccwwck...
      ..kcwwccccccccccccwwck..
      .kccwccccccccccccccwcck.
      .kcccccwkcccccckwccccck.
      kcccccckkcccccckkcccccck
      kcccccckkcccccckkcccccck
      kcccccccccccccccccccccck
      kbcccrrcckcccckccrrcccbk
      kbcccccccckkkkccccccccbk
      kbbccccccccccccccccccbbk
      .kbbbccccccccccccccbbbk.
      ..kkbbbbbbbbbbbbbbbbkk..
      ....kkkkkkkkkkkkkkkk....
  wasp:
    palette: main
    pixels: |
      .......k........k.......
      ........k......k........
      .kkk.....kkkkkk.....kkk.
      kwwwkk..kyyyyyyk..kkwwwk
      kwcwwwkkyyyyyyyykkwwwcwk
      kwwcwwkrwryyyyrwrkwwcwwk
      .kwwcwkrrryyyyrrrkwcwwk.
      ..kwwckyrryyyyrrykcwwk..
      ...kkwwkyyykkyyykwwkk...
      ..kwwwckkkkkkkkkkcwwwk..
      .kwwcckkooooooookkccwwk.
      ..kkkk.kyyyyyyyyk.kkkk..
      ......kkkkkkkkkkkk......
      .....k.kyyyyyyyyk.k.....
      ....k..kkkkkkkkkk..k....
      .......kyyyyyyyyk.......
      ........kkkkkkkk........
      .........kooook.........
      ..........kwwk..........
      ...........kk...........
  toad_king:
    palette: main
    pixels: |
      ..........k..k.kk.k..k..........
      .........kykkykyykykkyk.........
      .........kyyyyyyyyyyyyk.........
      ....kkkk.kyyryyrryyryyk.kkkk....
      ...kllllkkooooooooooookkllllk...
      ..klwwwwlkkkkkkkkkkkkkklwwwwlk..
      ..klwkkwllllllllllllllllwkkwlk..
      ..klwkkwlgglgggggggglgglwkkwlk..
      ..kglwwlgggggggggggggggglwwlgk..
      .kgggggggggggkggggkgggggggggggk.
      .kggggggggggggggggggggggggggggk.
      kggkggggggggggggggggggggggggkggk
      kgggkkkkkkkkkkkkkkkkkkkkkkkkgggk
      khgggttttttttttttttttttttttggghk
      .khgggttttttttttttttttttttggghk.
      .kkhggtttttwwwwwwwwwwtttttgghkk.
      kgghggkttttwwwwwwwwwwttttkgghggk
      kgghggktttwwwwwwwwwwwwtttkgghggk
      kghhggkttttwwwwwwwwwwttttkgghhgk
      khhkgggkttttttttttttttttkgggkhhk
      .kkgkgkgkkkkkkkkkkkkkkkkgkgkgkk.
      ...kkkkkkyyyyyyyyyyyyyykkkkkk...
      .......kyywyyyyyyyyyywyyk.......
      .......kyywyyyyyyyyyywyyk.......
      ......kyyyyyyyyyyyyyyyyyyk......
      .....kooooooooooooooooooook.....
      .....kkkkkkkkkkkkkkkkkkkkkk.....
  meadow:                               # behind a battle
    palette: main
    pixels: |
      cccccccccccccccccccccccccccccccccccccccc
      cccccccccccccccccccccccccccccccccccccccc
      cccccccccccccccccccccccccccccccccccccccc
      cccccccccccccccccccccccccccccccccccccccc
      cccccwwwwwcccccccccccccccccccccccccccccc
      ccccwwwwwwwwwccccccccccccccccccccccccccc
      ccccccccccccccccccccccccccwwwwwwwccccccc
      cccccccccccccccccccccccccwwwwwwwwwwwcccc
      cccccccccccccccccccccccccccccccccccccccc
      cccccccccccccccccccccccccccccccccccccccc
      ccccccccccccchhhhhhhhcccccccccccccchhhhh
      hhcccccccchhhhhhhhhhhhhhcccccccchhhhhhhh
      hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
      hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh
      gggggggggggggggggggggggggggggggggggggggg
      ggggggggggggggggggggggggglgggggggggggggg
      gglggggggggggggggggggggggggggggggggggggl
      gggggggggggggggglggggggggggggggggggggggg
      gggggggggggggggggggggggggggggglggggggggg
      ggggggglgggggggggggggggggggggggggggggggg
      ggggggggggggggggggggglgggggggggggggggggg
      ggggggggggggggggggggggggggggggggggglgggg
      gggggggggggglggggggggggggggggggggggggggg
      gggggggggggggggggggggggggglggggggggggggg
      ggglgggggggggggggggggggggggggggggggggggg
      ggggggggggggggggglgggggggggggggggggggggg
      ggggggggggggggggggggggggggggggglgggggggg
      gggggggglggggggggggggggggggggggggggggggg
      gggggggggggggggggggggglggggggggggggggggg
      gggggggggggggggggggggggggggggggggggglggg

tilesets:
  country:
    palette: main
    tiles:
      ".": {color: "#68a850"}
      ",":
        pixels: |
          gggggggggggggggg
          gggggggggggggggg
          ggggwggggggggggg
          gggwywggggglglgg
          ggggwggggggglggg
          gggghggggggggggg
          gggggggggggggggg
          gggggggggggggggg
          gggggggggggggggg
          gggggggggggrgggg
          ggggggggggryrggg
          gggggggggggrgggg
          gglglgggggghgggg
          ggglgggggggggggg
          gggggggggggggggg
          gggggggggggggggg
      ":":
        pixels: |
          tttttttttttttttt
          tttttttttttttttt
          tttttttttttttttt
          ttsstttttttttttt
          tttttttttttttttt
          ttttttttttnttttt
          tttttttttttttttt
          tttttttttttttttt
          tttttttttttttttt
          tttttttttttttttt
          ttttttsstttttttt
          tttttttttttttttt
          tttttttttttttsst
          ttnttttttttttttt
          tttttttttttttttt
          tttttttttttttttt
      "#":
        pixels: |
          kkkkkkkkkkkkkkkk
          nnnnnnnnnnnnnnnn
          tttntttntttntttn
          tttntttntttntttn
          tttntttntttntttn
          tttntttntttntttn
          tttntttntttntttn
          tttntttntttntttn
          tttntttntttntttn
          tttntttntttntttn
          tttntttntttntttn
          tttntttntttntttn
          tttntttntttntttn
          tttntttntttntttn
          nnnnnnnnnnnnnnnn
          kkkkkkkkkkkkkkkk
      "T":
        pass: solid
        pixels: |
          gggggddddddggggg
          gggddhhhhhhddggg
          ggdhhllhhhhhhdgg
          gdhhllghhhlhhhdg
          gdhhgghhhhghhhdg
          dhhhhhhhhhhhhhhd
          dhhlhhhhlghhhhhd
          dhhghhhhgghhhdhd
          ddhhhhhhhhhhhhdd
          gddhhdhhhhdhhddg
          gdddhhhddhhhdddg
          ggddddddddddddgg
          ggggddknnkddgggg
          ggggggknnkgggggg
          gggghknnnnkhgggg
          ggggghhhhhhggggg
      "~":
        pass: solid
        frames: 40
        pixels: |
          bbbbbbbbbbbbbbbb  bbbbbbbbbbbbbbbb
          bbbbbbbbbbbbbbbb  bbbbbbbbbbbbbbbb
          bbbbbbbbbbbbbbbb  bbbbbbbbbbbbbbbb
          bbbccbbbbbbbbbbb  bbbbccbbbbbbbbbb
          bbcbbcbbbbbbbbbb  bbbcbbcbbbbbbbbb
          bbbbbbbbbbbbbbbb  bbbbbbbbbbbbbbbb
          bbbbbbbbbbbbbbbb  bbbbbbbbbbbbbbbb
          bbbbbbbbbbbbbbbb  bbbbbbbbbbbbbbbb
          bbbbbbbbbbbbbbbb  bbbbbbbbbbbbbbbb
          bbbbbbbbbbbbbbbb  bbbbbbbbbbbbbbbb
          bbbbbbbbbbbbbbbb  bbbbbbbbbbbbbbbb
          bbbbbbbbbbccbbbb  bbbbbbbbbccbbbbb
          bbbbbbbbbcbbcbbb  bbbbbbbbcbbcbbbb
          bbbbbbbbbbbbbbbb  bbbbbbbbbbbbbbbb
          bbbbbbbbbbbbbbbb  bbbbbbbbbbbbbbbb
          bbbbbbbbbbbbbbbb  bbbbbbbbbbbbbbbb
      "^":
        pass: solid
        pixels: |
          rrrrrrrprrrrrrrp
          rrrrrrrprrrrrrrp
          rrrrrrrprrrrrrrp
          pppppppppppppppp
          rrrprrrrrrrprrrr
          rrrprrrrrrrprrrr
          rrrprrrrrrrprrrr
          pppppppppppppppp
          rrrrrrrprrrrrrrp
          rrrrrrrprrrrrrrp
          rrrrrrrprrrrrrrp
          pppppppppppppppp
          rrrprrrrrrrprrrr
          rrrprrrrrrrprrrr
          rrrprrrrrrrprrrr
          pppppppppppppppp
      "=":
        pass: solid
        pixels: |
          kkkkkkkkkkkkkkkk
          tttttttttttttttt
          nwwwwwwwwwwwwwwn
          nwwwwwwwwwwwwwwn
          nwwwwwwwwwwwwwwn
          nwwwwwwwwwwwwwwn
          nwwwwwwwwwwwwwwn
          nwwwwwwwwwwwwwwn
          nwwwwwwwwwwwwwwn
          nwwwwwwwwwwwwwwn
          nwwwwwwwwwwwwwwn
          nwwwwwwwwwwwwwwn
          nwwwwwwwwwwwwwwn
          nnnnnnnnnnnnnnnn
          nnnnnnnnnnnnnnnn
          hhhhhhhhhhhhhhhh
      "o":
        pass: solid
        pixels: |
          kkkkkkkkkkkkkkkk
          tttttttttttttttt
          nwwwwwwwwwwwwwwn
          nwwwwwwwwwwwwwwn
          nwwwnnnnnnnnwwwn
          nwwwnccnnccnwwwn
          nwwwncbnncbnwwwn
          nwwwnnnnnnnnwwwn
          nwwwnbbnnbbnwwwn
          nwwwnbbnnbbnwwwn
          nwwwnnnnnnnnwwwn
          nwwwwwwwwwwwwwwn
          nwwwwwwwwwwwwwwn
          nnnnnnnnnnnnnnnn
          nnnnnnnnnnnnnnnn
          hhhhhhhhhhhhhhhh
