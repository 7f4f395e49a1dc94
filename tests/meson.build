# The tests expect English, whatever the developer reads.
add_test_setup(
  'english',
  env: {'LANGUAGE': '', 'LC_ALL': '', 'LC_MESSAGES': '', 'LANG': 'C.UTF-8'},
  is_default: true,
)

subdir('unit')
subdir('window')
subdir('saves')
subdir('releases')
subdir('compile')
subdir('rewrite')
subdir('debug')
subdir('libraries')
subdir('ship')

subdir('bench')

python = find_program('python3')
programs = meson.project_build_root() / 'tools'

subdir('fuzz')
subdir('messages')

test(
  'random_programs',
  python,
  args: [files('random_programs.py'), programs],
  depends: wolfling,
  timeout: 300,
)

test(
  'random_updates',
  python,
  args: [files('random_updates.py'), programs],
  depends: wolfling,
  timeout: 300,
)

test(
  'resaved_game',
  python,
  args: [files('resaved_game.py'), programs],
  depends: wolfling,
  timeout: 300,
)

test('run_cases', python, args: files('run_cases_test.py'), timeout: 300)

# Each folder of tests/cases is one test. Meson sees a new folder at `meson setup --reconfigure`.
case_areas = run_command(
  python,
  '-c',
  'import pathlib, sys; print(*sorted(p.name for p in pathlib.Path(sys.argv[1]).glob("*/") if p.is_dir()))',
  meson.current_source_dir() / 'cases',
  check: true,
).stdout().split()

foreach area : case_areas
  test(
    area,
    python,
    args: [files('run_cases.py'), programs, meson.current_source_dir() / 'cases' / area],
    depends: [wolfling, wolfling_player, describe],
    suite: 'cases',
    timeout: 600,
  )
endforeach

subdir('lsp')
