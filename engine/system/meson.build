engine_sources += files(
  'disk.c',
)

if host_machine.system() == 'windows'
  engine_sources += files('disk_windows.c', 'process_windows.c', 'wide_windows.c')
else
  engine_sources += files('disk_posix.c', 'process_posix.c')
endif
