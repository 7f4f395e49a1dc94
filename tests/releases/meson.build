test(
  'releases',
  find_program('python3'),
  args: ['-B', files('test.py'), meson.project_build_root() / 'tools'],
  depends: wolfling,
  suite: 'saves',
  timeout: 600,
)
