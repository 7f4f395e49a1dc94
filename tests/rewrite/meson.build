foreach name : ['edits', 'line_diff', 'workspace']
  test(
    name,
    executable(name, name + '.c', dependencies: [rewrite, cmocka]),
    workdir: meson.project_source_root(),
    suite: 'rewrite',
    timeout: 300,
  )
endforeach

random_edit = static_library('random_edit', 'random_edit.c', dependencies: rewrite)

test(
  'random_edits',
  find_program('python3'),
  args: [
    files('random_edits.py'),
    executable('edit_folder', 'edit_folder.c', link_with: random_edit, dependencies: rewrite),
  ],
  suite: 'rewrite',
  timeout: 300,
)
