script_sources += files(
  'font.c',
  'image.c',
  'skin.c',
  'sprite.c',
  'sprite_cells.c',
)
