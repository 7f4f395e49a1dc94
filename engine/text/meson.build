engine_dependencies += dependency('libutf8proc')
engine_sources += files(
  'real_format.c',
  'reason.c',
  'suggest.c',
  'tr.c',
  'utf8.c',
)
