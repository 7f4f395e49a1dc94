script_sources += files(
  'content.c',
  'disassemble.c',
  'match.c',
  'names.c',
  'types.c',
)
