subdir('unit')
subdir('window')
subdir('saves')

# Each folder of tests/cases is one test. Meson sees a new folder at `meson setup --reconfigure`.
if is_variable('wolfling')
  case_python = find_program('python3')
  case_programs = [wolfling]
  if is_variable('wolfling_player')
    case_programs += wolfling_player
  endif

  case_areas = run_command(
    case_python,
    '-c',
    'import pathlib, sys; print(*sorted(p.name for p in pathlib.Path(sys.argv[1]).glob("*/") if p.is_dir()))',
    meson.current_source_dir() / 'cases',
    check: true,
  ).stdout().split()

  foreach area : case_areas
    test(
      area,
      case_python,
      args: [
        files('run_cases.py'),
        meson.project_build_root() / 'tools',
        meson.current_source_dir() / 'cases' / area,
      ],
      depends: case_programs,
      suite: 'cases',
      timeout: 600,
    )
  endforeach
endif
