engine_sources += files(
  'color.c',
  'geometry.c',
  'power.c',
  'random.c',
  'trigonometry.c',
)
