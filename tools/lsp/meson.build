lsp_library = static_library(
  'lsp',
  files(
    'colours.c',
    'completion.c',
    'edits.c',
    'games.c',
    'hover.c',
    'navigation.c',
    'places.c',
    'problems.c',
    'rename.c',
    'server.c',
    'signatures.c',
  ),
  dependencies: [host, rename],
)
lsp = declare_dependency(link_with: lsp_library, dependencies: [host, rename])
