script_sources += files(
  'heap.c',
  'interpreter.c',
  'program.c',
  'thread.c',
  'vm.c',
)
