script_sources = []
script_dependencies = [engine]

subdir('source')
subdir('assets')
subdir('vm')
subdir('content')
subdir('game')
subdir('commands')
subdir('library')
subdir('compile')

script_library = static_library('script', script_sources, link_whole: interpreter, dependencies: script_dependencies)
script = declare_dependency(link_with: script_library, dependencies: script_dependencies)
