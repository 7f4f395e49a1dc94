fuzz_targets = static_library(
  'fuzz_targets',
  files('edits.c', 'fonts.c', 'games.c', 'images.c', 'lsp.c', 'short_play.c', 'sound_files.c', 'targets.c', 'texts.c', 'wolf.c'),
  c_args: '-DFUZZED_GAME="@0@"'.format(meson.project_source_root() / 'tests/window/workshop'),
  link_with: random_edit,
  dependencies: [lsp, wolf],
)

test(
  'fuzz_inputs',
  python,
  args: [
    files('fuzz.py'),
    executable('replay', 'replay.c', link_with: fuzz_targets, dependencies: [lsp, wolf]),
    '--replay',
  ],
  timeout: 300,
)

# `tools/dev fuzz` sets up a build folder that has this.
if '-fsanitize=fuzzer-no-link' in get_option('c_args')
  executable(
    'fuzzer',
    'libfuzzer.c',
    link_with: fuzz_targets,
    link_args: '-fsanitize=fuzzer',
    dependencies: [lsp, wolf],
  )
endif
