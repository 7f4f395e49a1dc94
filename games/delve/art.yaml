tilesets:
  stone:
    tiles:
      "#": {color: "#605868", pass: solid}
      ".": {color: "#282430"}
      ">": {color: "#e8c860"}
      "?": {color: black}
      "~": {color: "#000000a0"}

sprites:
  delver: {palette: {o: "#f0e0c0"}, pixels: [..o.., ooooo, ..o.., .o.o.]}
  rat: {palette: {o: "#c09878"}, pixels: [o...., ooo.., .oooo, .o.o.]}
  ogre: {palette: {o: "#68b058"}, pixels: [.ooo., ooooo, o.o.o, .ooo., .o.o.]}
  potion: {palette: {o: "#e85868"}, pixels: [.o., ooo, ooo]}
  scroll: {palette: {o: "#88b8f0"}, pixels: [oooo., .ooo., .oooo]}
