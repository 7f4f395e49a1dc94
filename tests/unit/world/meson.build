yard = static_library('yard', 'yard.c', link_with: archive_dump, dependencies: [script, cmocka])

foreach name : [
  'camera',
  'contacts',
  'maps',
  'platformer',
  'replay',
  'routes',
  'sweep',
  'walking',
]
  program = executable(name, name + '.c', link_with: yard, dependencies: [script, cmocka])
  test('world_' + name, program, suite: 'unit', timeout: 120)
endforeach
