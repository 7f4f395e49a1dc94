executable('stopwatch', 'stopwatch.c', dependencies: watch)
executable('watching', 'watching.c', dependencies: watch, build_by_default: false)
executable('strokes', 'strokes.c', dependencies: watch)
