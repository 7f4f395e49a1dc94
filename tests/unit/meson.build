cmocka = dependency('cmocka')

foreach name : [
  'containers',
]
  test(name, executable(name, name + '.c', dependencies: [script, cmocka]), suite: 'unit')
endforeach
