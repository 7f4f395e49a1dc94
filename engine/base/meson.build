engine_dependencies += [dependency('libutf8proc'), dependency('libzip')]
engine_sources += files(
  'archive.c',
  'archive_dump.c',
  'archive_fields.c',
  'archive_reader.c',
  'archive_writer.c',
  'arena.c',
  'array.c',
  'buffer.c',
  'color.c',
  'diagnostic.c',
  'diagnostic_format.c',
  'disk.c',
  'encoding.c',
  'files.c',
  'files_folder.c',
  'files_zip.c',
  'geometry.c',
  'memory.c',
  'name_table.c',
  'random.c',
  'source_file.c',
  'suggest.c',
  'trigonometry.c',
  'utf8.c',
  'warning.c',
)

if host_machine.system() == 'windows'
  engine_sources += files('disk_windows.c', 'pages_windows.c', 'process_windows.c', 'wide_windows.c')
else
  engine_sources += files('disk_posix.c', 'pages_posix.c', 'process_posix.c')
endif

engine_sources += custom_target(
  input: 'make_shift_jis.py',
  output: 'shift_jis_table.c',
  command: [find_program('python3'), '@INPUT@', '@OUTPUT@'],
)
