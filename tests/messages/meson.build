# The two programs with the pseudo-language for their only catalogue. The linker takes this table in
# place of the one in the host's library.
pseudo_po = custom_target(
  input: catalogs[0],
  output: 'qps.po',
  command: [python, files('pseudo_catalog.py'), '@INPUT@', '@OUTPUT@'],
)
pseudo_catalogs = custom_target(
  input: pseudo_po,
  output: 'message_catalogs.c',
  command: [embed, '@INPUT@'],
)
pseudo_programs = [
  executable(
    'wolfling',
    pseudo_catalogs,
    objects: wolfling.extract_all_objects(recursive: false),
    dependencies: cli,
  ),
  executable(
    'wolfling-player',
    pseudo_catalogs,
    objects: wolfling_player.extract_all_objects(recursive: false),
    dependencies: player,
  ),
]
