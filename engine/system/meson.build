engine_sources += files(
  'disk.c',
)

if host_machine.system() == 'windows'
  engine_sources += files(
    'charset_windows.c',
    'disk_windows.c',
    'launch_windows.c',
    'process_windows.c',
    'wide_windows.c',
  )
else
  engine_sources += files('disk_posix.c', 'launch_posix.c', 'process_posix.c')
  if host_machine.system() != 'emscripten' # That player links charset_web.js.
    engine_sources += files('charset_posix.c')
    engine_dependencies += dependency('iconv')
  endif
endif
