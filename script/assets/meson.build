script_sources += files(
  'buttons.c',
  'font.c',
  'image.c',
  'layers.c',
  'movement.c',
  'route.c',
  'skin.c',
  'sprite.c',
  'sprite_cells.c',
  'tile.c',
  'tileset.c',
)
