lights:
  lamp: {radius: 40}
particles:
  dust: {count: 4, sprite: star}
cast:
  ann: {name: Ann, face: star}
commons:
  haunt:
    do:
      - ann: Who is there?
      - set: player.light = "lamp"
      - {burst: dust, on: player}
      - {tween: player.rotation += PRICE, frames: STEPS}
