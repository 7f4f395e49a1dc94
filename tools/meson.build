store_library = static_library('store', files('host/store.c'), dependencies: script)
store = declare_dependency(link_with: store_library, dependencies: script)

subdir('rewrite')
subdir('rename')
subdir('debug')

# A language is one more file here.
catalogs = files('../po/ja.po')
message_catalogs = custom_target(
  input: catalogs,
  output: 'message_catalogs.c',
  command: [embed, catalogs],
)

host_library = static_library(
  'host',
  files(
    'host/console.c',
    'host/data_folder.c',
    'host/home.c',
    'host/input_file.c',
    'host/language.c',
    'host/new_folder.c',
    'host/options.c',
    'host/output.c',
    'host/project.c',
    'host/screen.c',
    'host/tool_language.c',
  ),
  message_catalogs,
  c_args: '-DWOLFLING_VERSION="@0@"'.format(meson.project_version()),
  dependencies: [store, engine_sdl],
)
host = declare_dependency(link_with: host_library, dependencies: [store, engine_sdl])

subdir('editor')
subdir('watch')

player_library = static_library(
  'player',
  files(
    'player/banner.c',
    'player/debugging.c',
    'player/error_log.c',
    'player/errors.c',
    'player/events.c',
    'player/launch.c',
    'player/options.c',
    'player/record_file.c',
    'player/start.c',
    'player/tick.c',
  ),
  dependencies: watch,
)
player = declare_dependency(link_with: player_library, dependencies: watch)

if host_machine.system() == 'emscripten'
  subdir('web')
  subdir_done()
endif

wolfling_player = executable(
  'wolfling-player',
  files('player/main.c'),
  dependencies: player,
  win_subsystem: 'windows',
  install: true,
)

subdir('ship')
subdir('wolf')
subdir('lsp')
subdir('explore')
subdir('cli')

wolfling = executable('wolfling', files('cli/main.c'), dependencies: cli, install: true)

subdir('describe')
