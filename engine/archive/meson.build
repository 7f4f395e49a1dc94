engine_sources += files(
  'archive.c',
  'archive_fields.c',
  'archive_reader.c',
  'archive_writer.c',
)
