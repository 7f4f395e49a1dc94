executable('stopwatch', 'stopwatch.c', dependencies: host)
executable('watching', 'watching.c', dependencies: watch, build_by_default: false)
