foreach name : ['edits', 'line_diff', 'workspace']
  test(
    name,
    executable(name, name + '.c', dependencies: [rewrite, cmocka]),
    workdir: meson.project_source_root(),
    suite: 'rewrite',
    timeout: 300,
  )
endforeach
