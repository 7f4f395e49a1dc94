# Darkness, lights, particles, shapes, tweens, the zoom and the cast.
id: night
screen: [128, 96]
windows_pause: true
start: {map: yard, at: [1, 1]}
player: {sprite: "#f0e0c0", light: torch}
lights:
  torch: {radius: 60, cone: 70}
  candle: {radius: 20, color: orange, flicker: 40}
particles:
  sparks: {count: 8, life: 12, speed: 2, blend: add}
  rain: {count: 30, area: screen, direction: 100, speed: 5, size: [1, 4], points: true}
  snow: {count: 20, area: screen, direction: 90, sway: 4, blend: subtract}
sprites:
  ann: {pixels: "r g", palette: {r: red, g: green}, animations: {idle: [0], angry: [1]}}
cast:
  ann: {name: Ann, color: red, portrait: ann}
tilesets:
  plain:
    tiles:
      ".": {color: "#284828"}
      "#": {color: gray, pass: solid, light: candle}
maps:
  yard:
    tileset: plain
    darkness: "#202040"
    weather: rain
    layers: [{rows: "#.........\n..........\n..........\n.........#"}]
    events:
      wisp:
        at: [4, 2]
        sprite: blue
        light: candle
        tags: ghost
        parallel:
          - burst: sparks
          - tween: [this.rotation += 100, "this.scale_x = random(-2, 2)", this.light_size = 150]
            frames: random(5, 9)
            ease: back
          - set: [this.tint = "red", this.blend = "subtract", this.light = "torch"]
commons:
  scene:
    trigger: parallel
    do:
      - {show: map, minimap: 2, marks: ghost, box: black, gradient: clear, toward: left}
      - {show: aim, line: [20, 5], on: player, thickness: 2, layer: 1}
      - {show: smoke, particles: sparks, at: [30, 30], rotation: 10}
      - {show: ring, circle: 9, thickness: 2, mask: rule.png}
      - {show: aim, line: [-5, 20], gradient: red, frames: 6}
      - {tween: camera.zoom = 2.5, frames: 30, wait: false}
      - {darkness: black, frames: 6}
      - weather: snow
      - {ann.angry: Who is there?, frames: 4}
      - {fade: black, rule: rule.png, frames: 8}
      - {teleport: yard, at: [2, 2], reenter: true}
      - {fade: clear, frames: 4}
