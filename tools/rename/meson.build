rename_library = static_library(
  'rename',
  files('catalogs.c', 'old_names.c', 'plain_texts.c', 'rename.c'),
  dependencies: [rewrite, engine_sdl],
)
rename = declare_dependency(link_with: rename_library, dependencies: [rewrite, engine_sdl])
