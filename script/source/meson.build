script_dependencies += dependency('yaml-0.1')
script_sources += files(
  'node.c',
)
