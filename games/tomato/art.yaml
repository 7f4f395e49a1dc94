# Every picture is drawn here, one character for each pixel. A dot is clear.
palettes:
  summer: {y: "#f8d868", o: "#d09040", f: "#f8d0a8", h: "#784830", k: "#302030", b: "#4060c0",
           r: "#e83838", m: "#a82038", w: white, l: "#80c058", g: "#387838", d: "#245030"}

sprites:
  gardener:
    palette: summer
    frames: 8          # each picture of the walk is shown for 8 frames
    animations:        # standing still shows the first of each pair
      walk:
        down: |
          ..yyyy..  ..yyyy..
          ..rrrr..  ..rrrr..
          yyyyyyyy  yyyyyyyy
          .hffffh.  .hffffh.
          .fkffkf.  .fkffkf.
          ..ffff..  ..ffff..
          .wbwwbw.  .wbwwbw.
          .fbbbb..  ..bbbbf.
          ..b..h..  ..h..b..
          ..h.....  .....h..
        up: |
          ..yyyy..  ..yyyy..
          ..rrrr..  ..rrrr..
          yyyyyyyy  yyyyyyyy
          .oooooo.  .oooooo.
          .hhhhhh.  .hhhhhh.
          ..hhhh..  ..hhhh..
          .wbwwbw.  .wbwwbw.
          ..bbbbf.  .fbbbb..
          ..h..b..  ..b..h..
          .....h..  ..h.....
        right: |       # left is this one, mirrored
          ..yyyy..  ..yyyy..
          ..rrrr..  ..rrrr..
          yyyyyyyy  yyyyyyyy
          .hhffff.  .hhffff.
          .hhffkf.  .hhffkf.
          ..hfff..  ..hfff..
          ..wwwb..  ..wwwb..
          ..bfbb..  .fbbbbf.
          ...bb...  ..b..b..
          ...hhh..  .hh..hh.
  tomato:
    palette: summer
    pixels: |
      ....d...
      ..ldld..
      .rrlrlr.
      rwrrrrrr
      rwrrrrrm
      rrrrrrrm
      .rrrrmm.
      ..mmmm..

tilesets:
  garden:
    palette: summer
    tiles:
      ",":
        offset: [2, -2]
        pixels: |
          l.l.l
          .l.l.
      "*":
        offset: [2, -2]
        pixels: |
          .w.
          wyw
          .w.
          .g.
      "#":
        pass: solid
        pixels: |
          .gllgg..
          glggglg.
          gggdgggg
          glggggdg
          gggglggd
          dgdgggdd
          ddggdddd
          .dddddd.
