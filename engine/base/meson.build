engine_sources += files(
  'arena.c',
  'array.c',
  'buffer.c',
  'geometry.c',
  'memory.c',
  'name_table.c',
  'random.c',
)
