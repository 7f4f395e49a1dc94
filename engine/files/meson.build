engine_dependencies += dependency('libzip')
engine_sources += files(
  'encoding.c',
  'file_reader.c',
  'files.c',
  'files_folder.c',
  'files_zip.c',
)
