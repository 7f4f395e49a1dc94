test(
  'library_layout',
  executable('library_layout', 'layout.c', dependencies: [host, cmocka]),
  args: meson.current_source_dir() / 'screens',
  suite: 'unit',
  timeout: 300,
)
