script_sources += files(
  'constants.c',
  'controls.c',
  'events.c',
  'faults.c',
  'fibers.c',
  'frame.c',
  'game.c',
  'live.c',
  'maps.c',
  'pages.c',
  'scheduler.c',
  'values.c',
)
