# Each library is a folder here. Its files are read in the order of this list.
library_files = files(
  'action/settings.yaml',
  'action/combat.yaml',
  'action/hero.yaml',
  'action/enemies.yaml',
  'action/items.yaml',
  'action/rooms.yaml',
  'action/testing.yaml',
  'action/art.yaml',
  'action/ja.po',
  'rpg/data.yaml',
  'rpg/formulas.yaml',
  'rpg/party.yaml',
  'rpg/skills.yaml',
  'rpg/battle.yaml',
  'rpg/battle_screen.yaml',
  'rpg/cards.yaml',
  'rpg/menu.yaml',
  'rpg/town.yaml',
  'rpg/events.yaml',
  'rpg/assets.yaml',
  'rpg/ja.po',
  'ui/settings.yaml',
  'ui/menus.yaml',
  'ui/title.yaml',
  'ui/pause.yaml',
  'ui/saves.yaml',
  'ui/testing.yaml',
  'ui/ja.po',
)

embed = [find_program('python3'), files('embed.py'), '@OUTPUT@']

script_sources += custom_target(
  input: library_files,
  output: 'shipped_files.c',
  command: [embed, library_files],
)
