# Debian's modules are for Debian's Python, which may not be the first on the PATH.
system_python = find_program('/usr/bin/python3', 'python3')

foreach name : ['images', 'manual', 'pictures', 'schema', 'sheets', 'starters']
  test(
    'ship_' + name,
    system_python,
    args: ['-B', files(name + '.py'), meson.project_build_root() / 'tools'],
    depends: [wolfling, describe],
    suite: 'ship',
    timeout: 600,
  )
endforeach
