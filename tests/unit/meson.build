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

test_screen = static_library('test_screen', 'test_screen.c', dependencies: [script, engine_sdl, cmocka])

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
    executable(name, name + '.c', link_with: test_screen, dependencies: [script, engine_sdl, cmocka]),
    suite: 'unit',
  )
endforeach

test_audio_dependencies = [script, engine_sdl, cmocka, dependency('vorbisenc')]
test_audio = static_library('test_audio', 'test_audio.c', dependencies: test_audio_dependencies)

foreach name : ['mixing', 'tunes']
  test(
    name,
    executable(name, name + '.c', link_with: test_audio, dependencies: test_audio_dependencies),
    suite: 'unit',
  )
endforeach

test('toolkit', executable('toolkit', 'toolkit.c', dependencies: [ui, cmocka]), suite: 'unit')

test(
  'watch_panel',
  executable('watch_panel', 'watch_panel.c', dependencies: [watch, cmocka]),
  args: meson.project_source_root() / 'games' / 'berry-rush',
  suite: 'unit',
  timeout: 300,
)

subdir('world')
