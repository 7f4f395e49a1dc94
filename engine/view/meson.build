engine_sources += files(
  'actors.c',
  'dialog.c',
  'draw.c',
  'frame.c',
  'layers.c',
  'lights.c',
  'minimap.c',
  'particles.c',
  'picture.c',
  'shapes.c',
  'text.c',
  'view.c',
)
