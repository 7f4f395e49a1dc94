# Save any of these files while the game runs, and the game changes at once. Try these first:
#   1. places.yaml: change what Grandma says, and draw more trees (T) into a map.
#   2. data.yaml: rename a hero, make the Toad King stronger, or add an item for the shop.
#   3. This file: tell a story of your own in `opening` and `ending`.
# Walk with the arrow keys, and talk with Z or Enter. Esc opens the menu.
# The pictures are in art.yaml, and the tunes in music.yaml.

format: 1
title: Rpg
# Saves are kept under the id, so leave it alone once others have your game.
id: rpg
use: [rpg]                              # the menus, shops and battles
start: {map: village, at: [9, 8]}

player:
  sprite: hero

variables:
  has_bell: false

extend:
  ui.title_music: village
  ui.credits:
    rows:
      - {heading: Story, names: [Your name]}
      - {heading: Made with, names: [Wolfling]}
  rpg.gold: 20
  rpg.battle_music: battle
  rpg.backdrop: meadow
  rpg.enemy_scale: 2

commons:
  opening:
    trigger: auto
    when: not ui.started
    do:
      - call: ui.title_screen()
      - call: rpg.join_party(rpg.fighters.robin)
      - say: No bell rang this morning, and the whole village overslept. Grandma will know why.

  ending:
    do:
      - fade: black
      - teleport: village
        at: [10, 7]
        facing: up
      - fade: clear
      - jingle: peal
        wait: true
      - say: There is its old voice! Well done, both of you. Now nobody has an excuse to lie in.
        speaker: Grandma
      - call: ui.roll_credits()
      - call: ui.return_to_title()

# `wolfling test` plays these for you.
tests:
  the_chest_holds_potions:
    start: {map: village, at: [2, 11], facing: down}
    do:
      - call: ui.choose("New game")
      - call: ui.read_on()
      - press: ok
      - call: ui.read_on()
      - assert: rpg.items.potion.owned == 2

  heroes_of_level_3_win_the_bell_back:
    start: {map: field, at: [25, 5], facing: up}
    do:
      - call: ui.choose("New game")
      - call: ui.read_on()
      - call: rpg.join_party(rpg.fighters.wren)
      - for: hero
        in: rpg.party
        do:
          - start: rpg.gain_xp(hero, 40)
          - call: ui.read_on()
      - press: ok
      - while: not has_bell
        do:
          - press: ok                   # the first option is always to attack
      - while: not shown("ui.title.name")
        do:
          - press: ok                   # through the ending and the credits
