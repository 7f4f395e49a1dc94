engine_dependencies += dependency('libutf8proc')
engine_sources += files(
  'suggest.c',
  'utf8.c',
)
