# Every picture is drawn here, one character for each pixel. A dot is clear.
palettes:
  space: {w: "#f4f4f8", s: "#b0b8d0", m: "#787c9c", d: "#505070", n: "#203060", b: "#4090e0",
          c: "#90f0f0", g: "#60c070", o: "#f09030", r: "#e04858", p: "#f080c0"}

sprites:
  astronaut:
    palette: space
    faces: right       # drawn facing right, and mirrored when walking left
    animations:        # these three names are picked by what the astronaut is doing
      idle: |
        ..wwww..
        .wwnnnw.
        .wwnncw.
        o.wwww..
        owwwrws.
        owswwws.
        ..w..w..
        ..ss.ss.
      walk:
        frames: 15     # each picture is shown for 15 frames
        cells: |
          ..wwww..  ..wwww..
          .wwnnnw.  .wwnnnw.
          .wwnncw.  .wwnncw.
          o.wwww..  o.wwww..
          owwwrwws  owwwrw..
          oswwww..  owwsww..
          .ww..w.s  ...ww...
          .s....s.  ...sss..
      jump: |
        ..wwww..
        .wwnnnw.
        .wwnncws
        o.wwww.w
        owwwrww.
        oswwww..
        r.w..ws.
        .s......
  crystal:
    palette: space
    frames: 20
    pixels: |
      ..p..  ..w..
      .wpp.  .ppp.
      wpppr  ppwpr
      ppppr  pwppr
      .ppr.  .ppr.
      ..r..  ..r..
      .....  .....

tilesets:
  moon:
    palette: space
    tiles:
      "c": {template: crystal}
      ".": {pixels: m, offset: [3, -4]}
      "*":             # pictures side by side are shown in turn
        frames: 40
        pixels: |
          .s.  ...
          sws  .w.
          .s.  ...
      "E":
        pixels: |
          ..bbww..
          .bggbbb.
          bgggbbbn
          bbgbbggn
          bbbbbggn
          bwwbbgnn
          .bbbbnn.
          ..nnnn..
      "R":
        pixels: |
          ....r...
          ...rrr..
          ...rrr..
          ..wwwws.
          ..wwwws.
          ..wncns.
          ..wnnns.
          ..wwwws.
      "r":
        pixels: |
          ..wwwws.
          ..rrrrr.
          ..wwwws.
          ..wwwws.
          .rwwrwsr
          .rwwrwsr
          .r.mrm.r
          .r.....r
      "=":
        pass: solid
        pixels: |
          oooooooo
          dddddddd
          m......m
          .m....m.
          ..m..m..
          ...mm...
          mmmmmmmm
          dddddddd
      "#":
        pass: solid
        pixels: |
          wwswwwsw
          ssssssss
          smsssmss
          mmmsmmms
          mmmmmmmm
          mddmmmmm
          mssmmmdm
          mmmmmmmm
      "%":
        pass: solid
        pixels: |
          mmmmmmmm
          mmmmdddm
          mmmmdmmm
          mmmmmssm
          mdmmmmmm
          mmmmmmmm
          mmmdmmmm
          mmmmmmmm
