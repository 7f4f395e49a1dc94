engine_sources += files(
  'bindings.c',
  'buttons.c',
  'keys.c',
  'recorder.c',
  'recording.c',
)
