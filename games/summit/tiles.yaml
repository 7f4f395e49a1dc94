# The three sheets are laid out alike, so the stages share one list of tiles.

tilesets:
  grass:
    image: art/grass.png
    tiles: &tiles
      ".": {}
      "#": {index: 0, autotile: quarters, pass: solid}
      "/": {index: 5, slope: [0, 16]}
      '\': {index: 5, slope: [16, 0], flip: x}
      "a": {index: 6, slope: [0, 8]}               # `ab` is a gentle slope
      "b": {index: 7, slope: [8, 16]}
      "=": {index: 8, pass: one_way}
      "H": {index: 9, ladder: true}
      "I": {index: 10, pass: solid, tags: ice}
      ",": {index: 11}
      ";": {index: 12}
      "T": {template: fir}
      "Y": {template: snowy_fir}
      "o": {template: coin}
      "S": {template: action.spring}
      "F": {template: flag}
      "^": {template: spikes}
      "e": {template: beetle}
      "c": {template: crow}
      "h": {template: hedgehog}
  rock: {image: art/rock.png, tiles: *tiles}
  snow: {image: art/snow.png, tiles: *tiles}
