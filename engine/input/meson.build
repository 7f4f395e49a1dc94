engine_sources += files(
  'buttons.c',
)
