cmocka = dependency('cmocka')

foreach name : [
  'archive',
  'containers',
  'diagnostic',
  'files',
  'shape',
  'text',
  'yaml',
]
  test(name, executable(name, name + '.c', dependencies: [script, cmocka]), suite: 'unit')
endforeach
