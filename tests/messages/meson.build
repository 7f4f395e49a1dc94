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

test(
  'catalog',
  system_python,
  args: ['-B', files('../../po/catalog.py'), describe, 'check'],
  suite: 'messages',
  timeout: 300,
)

# A command that takes long is cut short, which only loses its messages.
test(
  'pseudo_language',
  python,
  args: ['-B', files('bypasses.py'), meson.current_build_dir(), meson.current_source_dir() / '../cases'],
  env: {'CASE_SECONDS': '5'},
  depends: pseudo_programs,
  suite: 'messages',
  timeout: 600,
)
