engine_dependencies += dependency('libutf8proc')
engine_sources += files(
  'real_format.c',
  'suggest.c',
  'tr.c',
  'utf8.c',
)
