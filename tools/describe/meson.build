if meson.is_cross_build()
  subdir_done()
endif

describe = executable(
  'describe',
  files('completion.c', 'main.c', 'manual_pages.c', 'messages.c', 'reference.c'),
  dependencies: cli,
)

manual_pages = ['wolfling.1', 'wolfling-player.1']
foreach page : manual_pages
  custom_target(
    output: page,
    command: [describe, page],
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man1',
  )
endforeach

subdir('ja')

# bash looks for a file with the name of the program.
foreach program : ['wolfling', 'wolfling-player']
  custom_target(
    output: program + '.bash',
    command: [describe, 'completion'],
    capture: true,
    install: true,
    install_dir: get_option('datadir') / 'bash-completion' / 'completions',
  )
endforeach
