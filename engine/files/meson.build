engine_dependencies += dependency('libzip')
engine_sources += files(
  'encoding.c',
  'files.c',
  'files_folder.c',
  'files_zip.c',
)

engine_sources += custom_target(
  input: 'make_shift_jis.py',
  output: 'shift_jis_table.c',
  command: [find_program('python3'), '@INPUT@', '@OUTPUT@'],
)
