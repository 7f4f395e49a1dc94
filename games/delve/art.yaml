tilesets:
  stone:
    tiles:
      "#": {color: "#605868", pass: solid}
      ".": {color: "#282430"}
      ">": {color: "#e8c860"}
      "?": {color: black}
      "~": {color: "#000000a0"}

sprites:
  delver: {palette: {o: "#f0e0c0"}, pixels: "..o..\nooooo\n..o..\n.o.o."}
  rat: {palette: {o: "#c09878"}, pixels: "o....\nooo..\n.oooo\n.o.o."}
  ogre: {palette: {o: "#68b058"}, pixels: ".ooo.\nooooo\no.o.o\n.ooo.\n.o.o."}
  potion: {palette: {o: "#e85868"}, pixels: ".o.\nooo\nooo"}
  scroll: {palette: {o: "#88b8f0"}, pixels: "oooo.\n.ooo.\n.oooo"}
