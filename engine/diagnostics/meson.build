engine_sources += files(
  'allow_comment.c',
  'diagnostic.c',
  'diagnostic_format.c',
  'source_file.c',
)
