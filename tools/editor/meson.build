editor_library = static_library(
  'editor',
  files('change.c', 'editor.c', 'events.c', 'grid.c', 'maps.c', 'painting.c', 'rename.c', 'sheets.c'),
  dependencies: [debug, rewrite, engine_sdl],
)
editor = declare_dependency(link_with: editor_library, dependencies: [debug, rewrite, engine_sdl])
