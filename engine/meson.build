engine_sources = []
engine_dependencies = [cc.find_library('m', required: false)]

subdir('containers')
subdir('math')
subdir('text')
subdir('diagnostics')
subdir('system')
subdir('files')
subdir('archive')
subdir('input')
subdir('art')
subdir('world')
subdir('stage')
subdir('audio')
subdir('tiled')
subdir('view')

engine_library = static_library(
  'engine',
  engine_sources,
  include_directories: root,
  dependencies: engine_dependencies,
)
engine = declare_dependency(
  link_with: engine_library,
  include_directories: root,
  dependencies: engine_dependencies,
)

# A library of its own, so that only the programs link SDL.
subdir('sdl')
