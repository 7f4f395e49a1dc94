engine_sources += files(
  'actors.c',
  'dialog.c',
  'draw.c',
  'frame.c',
  'layers.c',
  'picture.c',
  'text.c',
  'view.c',
)
