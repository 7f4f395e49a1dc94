sprites:
  tansy:
    palette: hollow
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
      ..krrrrrrrrk..  ..krrrrrrrrk..  ..krrrrrrrrk..
      .krrrRyyRrrrk.  .krrrRyyRrrrk.  .krrrRyyRrrrk.
      kcrrrRRRRrrrck  kcrrrRRRRrrrck  kcrrrRRRRrrrck
      .kRRrrRRrrRRk.  .kRRrrRRrrRRk.  .kRRrrRRrrRRk.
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
      ..krrrrrrrrk..  ..krrrrrrrrk..  ..krrrrrrrrk..
      .krrrrrprrrrk.  .krrrrrprrrrk.  .krrrrrprrrrk.
      .krrrrrprrrrk.  .krrrrrprrrrk.  .krrrrrprrrrk.
      .kRRRRRRpRRRk.  .kRRRRRRpRRRk.  .kRRRRRRpRRRk.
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
      .k..krrrrrk...  .k..krrrrrk...  .k..krrrrrk...
      kpkkrrrrRyk...  kpkkrrrrRyk...  kpkkrrrrRyk...
      kpkrrrrcRk....  kpkrrrrcRk....  kpkrrrrcRk....
      .kpRRRRRRk....  .kpRRRRRRk....  .kpRRRRRRk....
      ..kkppkppk....  ..kppkkkppk...  ..kkkpppk.....
      ...kppkppk....  ...kk..kppk...  ....kppk......
      ....kk.kk.....  ........kk....  .....kk.......

  gran:
    palette: hollow
    pixels: |
      ..kk......kk..
      .kwwk....kwwk.
      kwppwkkkkwppwk
      kwppwwwwwwppwk
      .kwyyywwyyywk.
      .kwykyyyykywk.
      .kwwywwwwywwk.
      ..kwwwppwwwk..
      ..kvvvvvvvvk..
      .kvvvVccVvvvk.
      kwvvvVVVVvvvwk
      .kVVvvVVvvVVk.
      ..kkppkkppkk..
      ...kppkkppk...
      ....kk..kk....

  snail:
    palette: hollow
    pixels: |
      .........kkkk.....
      .......kkooookk...
      ......koyyyooook..
      .....koyyyyyooonk.
      .k..kkoyyynnnoonk.
      kkkkkkoyynyoononk.
      kskksoooononononnk
      ksssskooooonnonnk.
      ksksskooooooonnnk.
      kssssknooooonnnnk.
      .kssskknnnnnnnnk..
      .kssssssssssssstk.
      ..kttttttttttttk..
      ...kkkkkkkkkkkk...
