cli_library = static_library(
  'cli',
  files(
    'check.c',
    'commands.c',
    'copy.c',
    'disasm.c',
    'map.c',
    'new.c',
    'pack.c',
    'play.c',
    'probes.c',
    'refs.c',
    'run.c',
    'schema.c',
    'sound.c',
    'test.c',
    'translate.c',
    '../describe/rows.c',
    '../describe/schema.c',
  ),
  dependencies: [player, ship],
)
cli = declare_dependency(link_with: cli_library, dependencies: [player, ship])
