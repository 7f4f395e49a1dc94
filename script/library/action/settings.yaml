# The `action` library: fighting, things to pick up, locks and checkpoints, seen from above or
# from the side.
#
#   settings.yaml   what a game may tune
#   combat.yaml     health, swings and shots
#   hero.yaml       the player: checkpoints and the hearts on the screen
#   falls.yaml      pits, for the player and for others
#   enemies.yaml    what hurts the player
#   items.yaml      hearts, coins, keys and chests
#   rooms.yaml      doors, gates, blocks and switches
#   testing.yaml    for a game's tests
#
# A game changes anything in this file from its own section `extend`:
#
#   extend:
#     action.hit_stop: 3
#     action.swish: sounds/sword.wav

library: action

constants:
  hp_per_heart: 2                                # with 2 there are half hearts
  fall_damage: 1                                 # for a pit, the bottom of the map, or being crushed
  hit_stop: 0                                    # frames for which a blow holds the game still
  ink: {type: color, value: "#1e1a2e"}           # outlines, and the colour of fades

variables:
  show_hud: true
  coins: 0

tables:
  # The kinds of key. A key opens any one door of its kind.
  keys:
    fields:
      sprite: {type: sprite, value: key}
      count: 0
    writable: [count]
    rules:
      - {require: row.sprite != "", else: a kind of key needs a `sprite`}
      - {require: row.count >= 0, else: "`count` cannot be below 0"}
    rows:
      small: {}

sounds:
  swish: {notes: e5>c7>g5, seconds: 0.13, wave: noise, attack: 0.03, sustain: 0, volume: 70}
  thud: {notes: g4>c3, seconds: 0.1, duty: 25, sustain: 20}
  ouch: {notes: b4>e3, seconds: 0.24, wave: saw, vibrato: 1.5, vibrato_speed: 28}
  pop: {notes: c6>c3, seconds: 0.25, wave: noise, sustain: 0, muffle: 25}
  faint: {notes: b4 g e c>c3:4, seconds: 0.7, wave: triangle, vibrato: 0.5, volume: 140}
  clink: {notes: e7+a#7, seconds: 0.1, wave: bell, sustain: 0, volume: 70}
  drop: {notes: c6>c4, seconds: 0.45, wave: sine}
  boing: {notes: e3>e5, seconds: 0.25, wave: triangle, vibrato: 1, vibrato_speed: 22}
  chime: {notes: a5 e6:3, seconds: 0.2, duty: 25, sustain: 0, volume: 60}
  mend: {notes: e5 a c#6:2, seconds: 0.25, wave: triangle}
  treasure: {notes: a4 c#5 e a e a:4, seconds: 0.8, duty: 25, echo: 30, volume: 80}
  click: {notes: c5 . g5, seconds: 0.08, duty: 12, sustain: 0}
  rumble: {notes: c3 g2 c3:2, seconds: 0.3, wave: noise, muffle: 50, volume: 140}
  reached: {notes: d5 f# a d6:3, seconds: 0.45, wave: bell, echo: 30}
