# Lantern: a small RPG. A moth has flown off with the flame that keeps a village safe.
#
#   game.yaml     the settings, and how the libraries are fitted to the game
#   story.yaml    the opening, the ending, and what every map shares
#   heroes.yaml   the party, its skills and its items
#   enemies.yaml  who fights back, and the boss's plan
#   places/       the events of each map
#   maps/         the maps themselves: open them in Tiled
#   art.yaml      how the sheets in art/ are cut up
#   music.yaml    tunes and effects, written as notes
#   languages/    the Japanese: `wolfling translate games/lantern ja` brings it up to date
#   tests.yaml    run them with `wolfling test games/lantern`

format: 1
id: lantern
title: Lantern
use: [rpg]
background: "#1a1428"
start: {map: village, at: home}

player: {sprite: mina}

extend:
  ui.title_picture: title
  ui.title_music: theme
  ui.credits_music: theme
  ui.ink: "#1a1428"
  ui.shade: "#1a1428b0"
  ui.light: "#f6f0e0"
  ui.credits:
    rows:
      - {heading: The lamplighter, names: [Mina]}
      - {heading: The goatherd, names: [Bram]}
      - {heading: The people of Emberwick, names: [Oda, Pip, Old Finch, Hazel, Juniper, Watchman Holt]}
      - {heading: The cat, names: [Marmalade]}
      - {heading: And, names: [The Moth Queen, Her six children]}
      - {heading: Made with, names: [Wolfling]}

  rpg.gold: 20
  rpg.battle_music: skirmish
  rpg.backdrop: moor_backdrop
  rpg.follower_template: companion
  rpg.on_defeat: wake_at_the_inn
  rpg.hp_color: "#9cc868"
  rpg.mp_color: "#88cce0"
  rpg.alarm_color: "#e898b0"
  rpg.chest: {image: art/things.png, cell: [16, 24], animations: {idle: 0, open: 1}}
  rpg.sign: {image: art/things.png, cell: [16, 24], animations: {idle: 2}}

skins:
  default: {image: art/window.png, color: "#f6f0e0", shadow: "#1a1428"}
