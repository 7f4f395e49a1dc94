test(
  'edits',
  executable('edits', 'edits.c', 'describe.c', dependencies: [host, cmocka]),
  workdir: meson.project_source_root(),
  suite: 'compile',
  timeout: 600,
)

test(
  'broken_files',
  executable('broken_files', 'broken_files.c', dependencies: [host, cmocka]),
  workdir: meson.project_source_root(),
  suite: 'compile',
  timeout: 600,
)
