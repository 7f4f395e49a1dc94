script_sources += files(
  'content.c',
  'disassemble.c',
  'match.c',
  'language_codes.c',
  'names.c',
  'translations.c',
  'types.c',
)
