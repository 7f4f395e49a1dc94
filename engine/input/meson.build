engine_sources += files(
  'bindings.c',
  'buttons.c',
  'key_state.c',
  'keys.c',
  'pace.c',
  'recorder.c',
  'recording.c',
)
