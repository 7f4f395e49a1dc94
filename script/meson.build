script_sources = []
script_dependencies = [engine]

subdir('source')
subdir('assets')
subdir('vm')

script_library = static_library('script', script_sources, dependencies: script_dependencies)
script = declare_dependency(link_with: script_library, dependencies: script_dependencies)
