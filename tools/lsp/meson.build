lsp_library = static_library(
  'lsp',
  files(
    'catalogs.c',
    'colours.c',
    'completion.c',
    'edits.c',
    'games.c',
    'hover.c',
    'navigation.c',
    'old_names.c',
    'places.c',
    'plain_texts.c',
    'problems.c',
    'rename.c',
    'server.c',
    'signatures.c',
  ),
  dependencies: [host, rewrite],
)
lsp = declare_dependency(link_with: lsp_library, dependencies: [host, rewrite])
