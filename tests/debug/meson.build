rig = static_library('rig', 'rig.c', dependencies: [debug, cmocka])

foreach name : ['edited_values', 'explaining', 'inspecting', 'reloading', 'rewinding', 'stopping']
  test(
    name,
    executable(name, name + '.c', link_with: rig, dependencies: [debug, cmocka]),
    suite: 'debug',
    timeout: 300,
  )
endforeach

test(
  'editing',
  executable('editing', 'editing.c', link_with: rig, dependencies: [editor, cmocka]),
  suite: 'debug',
  timeout: 300,
)

foreach name : ['opening', 'watch_layout']
  test(
    name,
    executable(name, name + '.c', link_with: rig, dependencies: [watch, cmocka]),
    suite: 'debug',
    timeout: 300,
  )
endforeach

test(
  'recorded_plays',
  executable(
    'recorded_plays',
    'recorded_plays.c',
    link_with: saved_play,
    dependencies: [debug, host, cmocka],
  ),
  workdir: meson.project_source_root(),
  suite: 'debug',
  timeout: 600,
)
