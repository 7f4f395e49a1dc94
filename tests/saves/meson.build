saved_play = static_library('saved_play', 'play.c', dependencies: [host, cmocka])

foreach name : ['alignment', 'altered_snapshots', 'every_frame', 'old_saves']
  test(
    name,
    executable(name, name + '.c', link_with: saved_play, dependencies: [host, cmocka]),
    workdir: meson.project_source_root(),
    suite: 'saves',
    timeout: 300,
  )
endforeach
