script_sources += files(
  'content.c',
  'disassemble.c',
  'match.c',
  'names.c',
  'translations.c',
  'types.c',
)
