# Placeholders for missing images, and the shapes that WOLF makes by itself.

library: wolf

skins:
  # No window: an imported game may draw its own.
  bare: &bare
    background: "#0000"
    border: "#0000"
    color: white
    shadow: "#000000c0"
    font: small
    padding: [0, 0]
  bare_message: &message
    <<: *bare
    padding: [12, 0]               # keeps the arrow that asks for a key inside the game's window
    lines: 4
  large_message:
    <<: *message
    font: default
    lines: 5

palettes:
  solid: {w: white}
  missing: {m: "#e040c0", k: "#302038", w: white}
  ramp:
    "0": "#fff0"
    "1": "#fff1"
    "2": "#fff2"
    "3": "#fff3"
    "4": "#fff4"
    "5": "#fff5"
    "6": "#fff6"
    "7": "#fff7"
    "8": "#fff8"
    "9": "#fff9"
    "a": "#fffa"
    "b": "#fffb"
    "c": "#fffc"
    "d": "#fffd"
    "e": "#fffe"
    "f": "#ffff"

sprites:
  missing_icon:
    palette: missing
    pixels: |
      mmmmkkkk
      mmmmkkkk
      mmmmkkkk
      mmmmkkkk
      kkkkmmmm
      kkkkmmmm
      kkkkmmmm
      kkkkmmmm
  missing_walker:
    palette: missing
    pixels: |
      ...kkkkkk...
      ..kmmmmmmk..
      .kmmmmmmmmk.
      .kmwkmmwkmk.
      .kmwkmmwkmk.
      .kmmmmmmmmk.
      ..kmmmmmmk..
      .kmmmmmmmmk.
      kmmmmmmmmmmk
      kmkmmmmmmkmk
      .kkmmmmmmkk.
      ..kmmkkmmk..
      ..kkk..kkk..
  ramp_x:
    palette: ramp
    pixels: |
      0123456789abcdef
  ramp_y:
    palette: ramp
    pixels: "0\n1\n2\n3\n4\n5\n6\n7\n8\n9\na\nb\nc\nd\ne\nf"
  circle:
    palette: solid
    pixels: |
      .....wwwwww.....
      ...wwwwwwwwww...
      ..wwwwwwwwwwww..
      .wwwwwwwwwwwwww.
      .wwwwwwwwwwwwww.
      wwwwwwwwwwwwwwww
      wwwwwwwwwwwwwwww
      wwwwwwwwwwwwwwww
      wwwwwwwwwwwwwwww
      wwwwwwwwwwwwwwww
      wwwwwwwwwwwwwwww
      .wwwwwwwwwwwwww.
      .wwwwwwwwwwwwww.
      ..wwwwwwwwwwww..
      ...wwwwwwwwww...
      .....wwwwww.....
  triangle_up:
    palette: solid
    pixels: |
      .......ww.......
      .......ww.......
      ......wwww......
      ......wwww......
      .....wwwwww.....
      .....wwwwww.....
      ....wwwwwwww....
      ....wwwwwwww....
      ...wwwwwwwwww...
      ...wwwwwwwwww...
      ..wwwwwwwwwwww..
      ..wwwwwwwwwwww..
      .wwwwwwwwwwwwww.
      .wwwwwwwwwwwwww.
      wwwwwwwwwwwwwwww
      wwwwwwwwwwwwwwww
  triangle_down:
    palette: solid
    pixels: |
      wwwwwwwwwwwwwwww
      wwwwwwwwwwwwwwww
      .wwwwwwwwwwwwww.
      .wwwwwwwwwwwwww.
      ..wwwwwwwwwwww..
      ..wwwwwwwwwwww..
      ...wwwwwwwwww...
      ...wwwwwwwwww...
      ....wwwwwwww....
      ....wwwwwwww....
      .....wwwwww.....
      .....wwwwww.....
      ......wwww......
      ......wwww......
      .......ww.......
      .......ww.......
  triangle_left:
    palette: solid
    pixels: |
      ..............ww
      ............wwww
      ..........wwwwww
      ........wwwwwwww
      ......wwwwwwwwww
      ....wwwwwwwwwwww
      ..wwwwwwwwwwwwww
      wwwwwwwwwwwwwwww
      wwwwwwwwwwwwwwww
      ..wwwwwwwwwwwwww
      ....wwwwwwwwwwww
      ......wwwwwwwwww
      ........wwwwwwww
      ..........wwwwww
      ............wwww
      ..............ww
  triangle_right:
    palette: solid
    pixels: |
      ww..............
      wwww............
      wwwwww..........
      wwwwwwww........
      wwwwwwwwww......
      wwwwwwwwwwww....
      wwwwwwwwwwwwww..
      wwwwwwwwwwwwwwww
      wwwwwwwwwwwwwwww
      wwwwwwwwwwwwww..
      wwwwwwwwwwww....
      wwwwwwwwww......
      wwwwwwww........
      wwwwww..........
      wwww............
      ww..............
