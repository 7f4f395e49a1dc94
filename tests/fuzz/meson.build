fuzz_targets = static_library(
  'fuzz_targets',
  files('edits.c', 'fonts.c', 'games.c', 'images.c', 'short_play.c', 'sound_files.c', 'targets.c', 'texts.c', 'wolf.c'),
  link_with: random_edit,
  dependencies: wolf,
)

test(
  'fuzz_inputs',
  python,
  args: [
    files('fuzz.py'),
    executable('replay', 'replay.c', link_with: fuzz_targets, dependencies: wolf),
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
    dependencies: wolf,
  )
endif
