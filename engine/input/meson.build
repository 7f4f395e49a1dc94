engine_sources += files(
  'bindings.c',
  'buttons.c',
  'frame_clock.c',
  'key_state.c',
  'keys.c',
  'keys_layout.c',
  'recorder.c',
  'recording.c',
)
