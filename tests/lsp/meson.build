test(
  'lsp_features',
  python,
  args: [files('features.py'), programs],
  depends: wolfling,
  suite: 'lsp',
  timeout: 300,
)

# Under the sanitizers only one symbol in ten is renamed, for the sake of time.
every = get_option('b_sanitize') == 'none' ? 1 : 10
foreach game : [
  'astronaut', 'berry-rush', 'big-jump', 'delve', 'find-me', 'hollow', 'lantern', 'summit',
  'tomato', 'wander',
]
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
