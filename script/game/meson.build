script_sources += files(
  'cache.c',
  'clone.c',
  'controls.c',
  'descriptors.c',
  'events.c',
  'faults.c',
  'fibers.c',
  'frame.c',
  'game.c',
  'language.c',
  'live.c',
  'maps.c',
  'pages.c',
  'placed.c',
  'queries.c',
  'rules.c',
  'scheduler.c',
  'sounds.c',
  'storage.c',
  'values.c',
)

subdir('save')
