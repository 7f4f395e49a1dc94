engine_sources += files(
  'arena.c',
  'array.c',
  'buffer.c',
  'memory.c',
  'name_table.c',
  'pointer_map.c',
)

if host_machine.system() == 'windows'
  engine_sources += files('virtual_memory_windows.c')
else
  engine_sources += files('virtual_memory_posix.c')
endif
