script_dependencies += dependency('yaml-0.1')
script_sources += files(
  'cures.c',
  'entry.c',
  'node.c',
  'node_span.c',
  'number.c',
  'outline.c',
  'po_read.c',
  'po_write.c',
  'shape.c',
  'yaml.c',
  'yaml_lines.c',
  'yaml_mapping.c',
  'yaml_syntax.c',
  'yaml_traps.c',
  'yaml_tree.c',
)
