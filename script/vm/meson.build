script_sources += files(
  'dict.c',
  'heap.c',
  'heap_copy.c',
  'program.c',
  'thread.c',
  'vm.c',
)

# GCC would merge the handlers' jumps back into one, and pack its few variables into vectors.
interpreter = static_library(
  'interpreter',
  files('interpreter.c'),
  c_args: cc.get_id() == 'gcc' ? ['-fno-gcse', '-fno-crossjumping', '-fno-tree-vectorize'] : [],
  dependencies: engine,
)
