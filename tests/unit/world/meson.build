test_world = static_library('test_world', 'test_world.c', link_with: archive_dump, dependencies: [script, cmocka])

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
  program = executable(name, name + '.c', link_with: test_world, dependencies: [script, cmocka])
  test('world_' + name, program, suite: 'unit', timeout: 120)
endforeach
