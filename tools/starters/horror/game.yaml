# Save any of these files while the game runs, and the game changes at once. Try these first:
#   1. places.yaml: write your own note, and change the number of the safe.
#   2. art.yaml: make the torch narrower, or the candles flicker more.
#   3. This file: tell a story of your own in `opening` and `ending`.
# Walk with the arrow keys, and look at things with Z or Enter. Esc opens the menu.

format: 1
title: Horror
# Saves are kept under the id, so leave it alone once others have your game.
id: horror
use: [ui]                               # the title, the menus, the backlog and the gallery
screen: [640, 480]
tile: 32
windows_pause: true                     # nothing creeps up on one who is reading
start: {map: hall, at: [10, 9], facing: up}

player:
  sprite: hero
  light: torch

cast:
  me: {name: Mio, color: "#a0c0ff", portrait: hero_standing}

variables:
  is_hunted: false

extend:
  ui.title_music: dread
  ui.key_items:
    rows:
      key: {name: Cold key, about: It may fit the front door.}
  ui.gallery:
    rows:
      escape: {name: Out of the house, hint: Get out alive., picture: hero_standing}
  ui.credits:
    rows:
      - {heading: Story, names: [Your name]}
      - {heading: Made with, names: [Wolfling]}

commons:
  opening:
    trigger: auto
    when: not ui.started
    do:
      - call: ui.title_screen()
      - me: I only came in to get out of the rain.
      - me.afraid: Did the door just lock itself?

  ending:
    do:
      - set: is_hunted = false
      - music: none
      - fade: white
      - me: The rain has stopped. I shall not look back.
      - call: ui.unlock(ui.gallery.escape)
      - call: ui.roll_credits()
      - call: ui.return_to_title()

# `wolfling test` plays these for you.
tests:
  the_safe_holds_the_key:
    start: {map: study, at: [14, 5], facing: up}
    do:
      - call: ui.choose("New game")
      - call: ui.read_on()
      - press: ok
      - call: ui.read_on()
      - press: right
      - press: right
      - press: up                       # the last wheel goes to 1
      - press: ok
      - call: ui.read_on()
      - assert: ui.key_items.key.owned and is_hunted

  the_key_opens_the_front_door:
    start: {map: hall, at: [10, 10], facing: down}
    do:
      - call: ui.choose("New game")
      - call: ui.read_on()
      - set: ui.key_items.key.owned = true
      - press: menu
      - call: ui.choose("Key items")
      - call: ui.choose("Cold key")
      - while: not shown("ui.title.name")
        do:
          - press: ok                   # through the ending and the credits
      - assert: ui.gallery.escape in ui.unlocked
