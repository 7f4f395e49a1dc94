sprites:
  title: art/title.png
  logo: art/logo.png
  house: art/house.png
  oak: {image: art/oak.png, cell: [152, 106], animations: {idle: 0, bloom: 1}}

  tree:
    palette: hollow
    pixels: |
      ................................
      ..............kkkk..............
      ...........kkkggggkkk...........
      ..........kglllggggggk..........
      .........kglllllggggggk.........
      ........kglllllllggggghk........
      .......kHglllllllggggghHk.......
      .......kgggllllllggggghhk.......
      .....kkkgggglggggggggghhkkk.....
      ...kkgggggggllllgggggggggggkk...
      ..kgllllgggllllllgggghllgggggk..
      .kgllllllggllllllgggghlllgggghk.
      .kgglllllggllllllgggghhllgggghk.
      kHggllllggggllllggggghhlgggghhHk
      kHggggggHggggggggggghhhHgggghhHk
      kHggggggggggggggggggggggggghhhHk
      kHhgggllllggggggggllllgggghhhhHk
      .kHhhglllllggglggggllllggghhhHk.
      .kHHgglllllgglllgggglllggghhHHk.
      ..kHggglllgglllllggghlgggghhHk..
      ..kHggggggggglllgggghggggghhHk..
      ..kHggggggHgggggggghhHggghhhHk..
      ...kHgggggHggggggghhhHghhhhHk...
      ...kHHhhhhhHhggghhhhHhhhhhHHk...
      ....kHHhhhhHHhhhhhhHHhhhhHHk....
      .....kHHHHHHHHHHHHHHHHHHHHk.....
      ......kkHHHHkNHHHHNkHHHHkk......
      ........kkkkkNNNNNNkkkkk........
      ............knnnnNNk............
      ............knnnnNNk............
      ............knnnnNNk............
      ............knnnnNNk............
      ...........kknnnnNNkk...........
      ..........knnnnnnnNNNk..........
      ..........knnnnnnnNNNk..........
      ...........kkkkkkkkkk...........

  bush:
    palette: hollow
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

  pot:
    palette: hollow
    pixels: |
      ....kkkkkk....
      ...kttttttk...
      ..ktNNNNNNnk..
      ...kttttnnk...
      ..kknnnnnnkk..
      .ktoooottttnk.
      .ktoooootttnk.
      kttoooootttnnk
      ktttooottttnnk
      ktytytytytynnk
      ktttttttttnnnk
      .ktttttttnnnk.
      .knnnnnnnnnnk.
      ..kknnnnnnkk..
      ....kkkkkk....

  sword:
    palette: hollow
    pixels: |
      ...k...
      ..kwk..
      .kwwck.
      .kwwck.
      .kwwck.
      .kwwck.
      .kwwck.
      .kwwck.
      kyyyyok
      .kknkk.
      ..knk..
      ..kyk..
      ...k...

  bow:
    palette: hollow
    pixels: |
      .kkk.....
      kcttkk...
      kckkttk..
      kck.kktk.
      kck..ktnk
      kck...knk
      kck...kyk
      kck...knk
      kck..ktnk
      kck.kknk.
      kckknnk..
      kcnnkk...
      .kkk.....

  arrow:
    palette: hollow
    animations: {idle: {right: 0, down: 1, up: 2}}
    offset: [0, 2]
    pixels: |
      ...........  ....k.k....  .....k.....
      ...........  ...krkrk...  ....kwk....
      ...........  ...krrrk...  ...kwwwk...
      .kk.....k..  ....ktk....  ....kwk....
      krrkkkkkwk.  ....ktk....  ....ktk....
      .krttttwwwk  ....ktk....  ....ktk....
      krrkkkkkwk.  ....ktk....  ....ktk....
      .kk.....k..  ....kwk....  ....ktk....
      ...........  ...kwwwk...  ...krrrk...
      ...........  ....kwk....  ...krkrk...
      ...........  .....k.....  ....k.k....

  great_key:
    palette: hollow
    pixels: |
      ..kkkkk..
      .kaaaaak.
      kawkkkabk
      kaakvkabk
      kaakkkabk
      .kaaabbk.
      ..kkakk..
      ...kabbk.
      ...kakk..
      ...kabbk.
      ....kkk..

  great_door:
    palette: hollow
    pixels: |
      .kkkkkkkkkkkkkk.
      kvvvvvvvvvvvvvvk
      kVVdVVVdVVVdVVVk
      kaaaaaaaaaaaaaak
      kVVdVVkkkkVdVVVk
      kVVdVkwaaakdVVVk
      kVVdVkakkBkdVVVk
      kVVdVkakkBkdVVVk
      kVVdVkakkBkdVVVk
      kVVdVkaBBBkdVVVk
      kVVdVVkkkkVdVVVk
      kVVdVVVdVVVdVVVk
      kaaaaaaaaaaaaaak
      kVVdVVVdVVVdVVVk
      kVVdVVVdVVVdVVVk
      .kkkkkkkkkkkkkk.

  light:
    palette: hollow
    frames: 10
    pixels: |
      ....yyyy....  ....oooo....
      ..yyyyyyyy..  ..ooyyyyoo..
      .yywwwwwwyy.  .oyyyyyyyyo.
      .ywwwwwwwwy.  .oyywwwwyyo.
      yywwwwwwwwyy  oyywwwwwwyyo
      yywwwwwwwwyy  oyywwwwwwyyo
      yywwwwwwwwyy  oyywwwwwwyyo
      yywwwwwwwwyy  oyywwwwwwyyo
      .ywwwwwwwwy.  .oyywwwwyyo.
      .yywwwwwwyy.  .oyyyyyyyyo.
      ..yyyyyyyy..  ..ooyyyyoo..
      ....yyyy....  ....oooo....
