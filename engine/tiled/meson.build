engine_sources += files(
  'barriers.c',
  'cells.c',
  'files.c',
  'json.c',
  'layers.c',
  'map.c',
  'objects.c',
  'properties.c',
  'shapes.c',
  'sheet.c',
  'tileset.c',
  'tree.c',
  'world.c',
  'xml.c',
)
engine_dependencies += [
  dependency('expat'),
  dependency('libcjson'),
  dependency('libzstd'),
  dependency('zlib'),
]
