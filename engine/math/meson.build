engine_sources += files(
  'color.c',
  'geometry.c',
  'random.c',
  'trigonometry.c',
)
