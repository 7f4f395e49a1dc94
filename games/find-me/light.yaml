# 明かりと雨。部屋の暗さは、それぞれのマップの `darkness` で決める。

lights:
  glow: {radius: 80, color: "#807880"}
  torch: {radius: 220, cone: 70, halo: 36, color: "#fff0d0", flicker: 4}
  candle: {radius: 120, color: "#ffa858", flicker: 18, offset: [0, -20]}
  lamp: {radius: 150, color: "#c8dcff", flicker: 12}
  lit_window: {radius: 100, color: "#e09850", flicker: 6}
  moon: {radius: 110, color: "#4060a0", offset: [0, 8]}
  ghost: {radius: 90, color: "#80b8d0", flicker: 20, offset: [0, -12]}

particles:
  rain: {count: 240, area: screen, direction: 100, speed: 10, size: [2, 16], points: true, color: "#e0e8ffb0", end_color: "#e0e8ff60"}
  dust: {count: 50, area: screen, life: 240, direction: 90, speed: 0.1, sway: 10, color: "#e0d8c050"}
  fireflies: {count: 40, life: 150, area: [96, 48], direction: 270, spread: 60, speed: 0.8, sway: 8, size: [3, 3], color: "#fff0b0", blend: add}
