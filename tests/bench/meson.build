executable('stopwatch', 'stopwatch.c', dependencies: host)
