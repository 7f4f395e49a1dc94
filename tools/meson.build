host_library = static_library(
  'host',
  files(
    'host/console.c',
    'host/input_file.c',
    'host/options.c',
    'host/project.c',
    'host/screen.c',
    'host/store.c',
  ),
  c_args: '-DWOLFLING_VERSION="@0@"'.format(meson.project_version()),
  dependencies: [script, engine_sdl],
)
host = declare_dependency(link_with: host_library, dependencies: [script, engine_sdl])

wolfling = executable(
  'wolfling',
  files(
    'cli/check.c',
    'cli/disasm.c',
    'cli/main.c',
    'cli/probes.c',
    'cli/run.c',
    'cli/test.c',
  ),
  dependencies: host,
  install: true,
)
