engine_dependencies += dependency('libutf8proc')
engine_sources += files(
  'bidi.c',
  'real_format.c',
  'reason.c',
  'shaping.c',
  'suggest.c',
  'tr.c',
  'utf8.c',
)
