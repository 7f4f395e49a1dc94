test(
  'lsp_features',
  python,
  args: [files('features.py'), programs],
  depends: wolfling,
  suite: 'lsp',
  timeout: 300,
)

# Of the larger games only one symbol in so many is renamed, for the sake of time.
foreach game, every : {'berry-rush': 1, 'delve': 1, 'find-me': 6, 'lantern': 20, 'summit': 1}
  test(
    'renames_' + game,
    python,
    args: [
      files('renames.py'),
      programs,
      meson.project_source_root() / 'games' / game,
      every.to_string(),
    ],
    depends: wolfling,
    suite: 'lsp',
    timeout: 600,
  )
endforeach
