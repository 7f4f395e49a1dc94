saved_play = static_library(
  'saved_play',
  'play.c',
  link_with: archive_dump,
  dependencies: [host, cmocka],
)

foreach name : ['altered_snapshots']
  test(
    name,
    executable(name, name + '.c', link_with: saved_play, dependencies: [host, cmocka]),
    workdir: meson.project_source_root(),
    suite: 'saves',
    timeout: 300,
  )
endforeach

every_frame = executable(
  'every_frame',
  'every_frame.c',
  link_with: saved_play,
  dependencies: [host, cmocka],
)
foreach part : ['0', '1', '2', '3']
  test(
    'every_frame_' + part,
    every_frame,
    args: [part, '4'],
    workdir: meson.project_source_root(),
    suite: 'saves',
    timeout: 300,
  )
endforeach
