# Every picture is drawn here, one character for each pixel. A dot is clear.
palettes:
  wood: {k: "#402830", o: "#f08838", w: "#fff4e0", b: "#4878d0", l: "#90d068", e: "#409850",
         t: "#307848", d: "#1c4830", h: "#805838", s: "#b0b0b8", m: "#606078"}

sprites:
  fox:
    palette: wood
    frames: 8          # one picture for each step
    animations:        # standing still shows the first of each pair
      walk:
        down: |
          .kk..........kk.  .kk..........kk.
          .kok........kok.  .kok........kok.
          .kwokkkkkkkkowk.  .kwokkkkkkkkowk.
          .kooooooooooook.  .kooooooooooook.
          kooooooooooooook  kooooooooooooook
          koookooooookoook  koookooooookoook
          kwookooooookoowk  kwookooooookoowk
          .kwwwwwkkwwwwwk.  .kwwwwwkkwwwwwk.
          ..kkwwwwwwwwkk..  ..kkwwwwwwwwkk..
          ...kbbbbbbbbk...  ...kbbbbbbbbk...
          ..kokbbbbbbkok..  ..kokbbbbbbkok..
          ..kokowwwwokok..  ..kokowwwwokok..
          ...kkowwwwokk...  ...kkowwwwokk...
          ....kookkook....  ....kookkook....
          ....kkk.kook....  ....kook.kkk....
          .........kk.....  .....kk.........
        up: |
          .kk..........kk.  .kk..........kk.
          .kok........kok.  .kok........kok.
          .kookkkkkkkkook.  .kookkkkkkkkook.
          .kooooooooooook.  .kooooooooooook.
          kooooooooooooook  kooooooooooooook
          kooooooooooooook  kooooooooooooook
          kwoooooooooooowk  kwoooooooooooowk
          .kwoooooooooowk.  .kwoooooooooowk.
          ..kkooooooookk..  ..kkooooooookk..
          ...kbbbbbbbbk...  ...kbbbbbbbbk...
          ..kokookkookok..  ..kokookkookok..
          ..kokokookokok..  ..kokokookokok..
          ...kkkooookkk...  ...kkkooookkk...
          ....kokowwwk....  ....kwwwokok....
          ....kkkkwwwk....  ....kwwwkkkk....
          ........kkk.....  .....kkk........
        right: |       # left is this one, mirrored
          ....kk...kk.....  ....kk...kk.....
          ....kok..kok....  ....kok..kok....
          ....kwokkkok....  ....kwokkkok....
          ....kooooooook..  ....kooooooook..
          ...kooooooooook.  ...kooooooooook.
          ...kooooookoook.  ...kooooookoook.
          ...kwoooookooook  ...kwoooookooook
          ....kwwwwwwwwwkk  ....kwwwwwwwwwkk
          .kk..kkwwwwwkk..  .kk..kkwwwwwkk..
          kwwk.kbbbbbbk...  kwwk.kbbbbbbk...
          kwookkbooowk....  kwookkbooowkk...
          koooookokowk....  koooookooookok..
          .koooookkowk....  .koooooooowkk...
          ..kkkkoooook....  ..kkkooooook....
          ......kookk.....  ....kookkkook...
          ......kkkk......  ....kkk...kkk...

tilesets:
  wood:
    palette: wood
    tiles:
      "0":
        offset: [4, -5]
        pixels: |
          l.l.l
          .l.l.
      "1":
        pass: solid
        pixels: |
          .....dddddd.....
          ...ddeeeeeedd...
          ..deelleeeeeed..
          .deelllleeeeeed.
          .deelleeeeleeed.
          deeeeeeeellleeed
          deeeeeeeeeeeeted
          deleeeteeeeeeted
          deeeeeeeeeeetted
          .dteeeeeetetttd.
          .dttetteetttttd.
          ..ddttttttttdd..
          ....ddhhhhdd....
          ......hhhh......
          ....thhhhhht....
          .....tttttt.....
      "2":
        pass: slant_up
        pixels: &rock |          # `&rock` names this picture, so that `*rock` can use it again
          ................
          ...........mmmm.
          ..........mwwwsm
          .........mwwsssm
          ........mwwssssm
          .......mwwsssssm
          ......mwwsssssm.
          .....mwwssmsssm.
          ....mwwssmsssm..
          ...mwwssssssm...
          ..mwwssssssmt...
          .mwwssssssmt....
          .mwssssssmt.....
          .msssssmmt......
          ..mmmmmtt.......
          ...ttttt........
      "3": {pass: slant_down, pixels: *rock, flip: x}
