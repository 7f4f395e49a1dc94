cmocka = dependency('cmocka')
archive_dump = static_library('archive_dump', 'archive_dump.c', dependencies: script)

foreach name : [
  'archive',
  'containers',
  'diagnostic',
  'files',
  'frame_clock',
  'input_log',
  'shape',
  'similar',
  'text',
  'yaml',
]
  program = executable(name, name + '.c', link_with: archive_dump, dependencies: [script, cmocka])
  test(name, program, suite: 'unit')
endforeach

studio = static_library('studio', 'studio.c', dependencies: [script, engine_sdl, cmocka])

foreach name : [
  'devices',
  'dialogs',
  'drawing',
  'pictures',
  'scenes',
  'sprites',
  'stage_saves',
  'text_layout',
]
  test(
    name,
    executable(name, name + '.c', link_with: studio, dependencies: [script, engine_sdl, cmocka]),
    suite: 'unit',
  )
endforeach

booth_dependencies = [script, engine_sdl, cmocka, dependency('vorbisenc')]
booth = static_library('booth', 'booth.c', dependencies: booth_dependencies)

foreach name : ['mixing', 'tunes']
  test(
    name,
    executable(name, name + '.c', link_with: booth, dependencies: booth_dependencies),
    suite: 'unit',
  )
endforeach

test('toolkit', executable('toolkit', 'toolkit.c', dependencies: [ui, cmocka]), suite: 'unit')

test(
  'desk',
  executable('desk', 'desk.c', dependencies: [watch, cmocka]),
  args: meson.project_source_root() / 'games' / 'berry-rush',
  suite: 'unit',
  timeout: 300,
)

subdir('world')
