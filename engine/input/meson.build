engine_sources += files(
  'bindings.c',
  'buttons.c',
  'frame_clock.c',
  'key_state.c',
  'keys.c',
  'recorder.c',
  'recording.c',
)
