host_library = static_library(
  'host',
  files(
    'host/console.c',
    'host/input_file.c',
    'host/language.c',
    'host/options.c',
    'host/project.c',
    'host/screen.c',
    'host/store.c',
  ),
  c_args: '-DWOLFLING_VERSION="@0@"'.format(meson.project_version()),
  dependencies: [script, engine_sdl],
)
host = declare_dependency(link_with: host_library, dependencies: [script, engine_sdl])

subdir('watch')

player_library = static_library(
  'player',
  files(
    'player/events.c',
    'player/launch.c',
    'player/options.c',
    'player/start.c',
    'player/tape.c',
    'player/tick.c',
  ),
  dependencies: host,
)
player = declare_dependency(link_with: player_library, dependencies: host)

wolfling_player = executable(
  'wolfling-player',
  files('player/main.c'),
  dependencies: player,
  install: true,
)

wolfling = executable(
  'wolfling',
  files(
    'cli/check.c',
    'cli/copy.c',
    'cli/disasm.c',
    'cli/main.c',
    'cli/play.c',
    'cli/probes.c',
    'cli/refs.c',
    'cli/run.c',
    'cli/sound.c',
    'cli/test.c',
    'cli/translate.c',
  ),
  dependencies: player,
  install: true,
)
