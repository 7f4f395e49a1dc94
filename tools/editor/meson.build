editor_library = static_library(
  'editor',
  files('change.c', 'editor.c', 'events.c', 'grid.c', 'maps.c', 'painting.c', 'sheets.c'),
  dependencies: [debug, rename],
)
editor = declare_dependency(link_with: editor_library, dependencies: [debug, rename])
