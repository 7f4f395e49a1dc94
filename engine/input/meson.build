engine_sources += files(
  'bindings.c',
  'buttons.c',
  'frame_clock.c',
  'input_log.c',
  'input_log_format.c',
  'input_log_parse.c',
  'key_state.c',
  'keys.c',
  'keys_layout.c',
)
