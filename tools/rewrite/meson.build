# It links no SDL, which its tests prove.
rewrite_library = static_library(
  'rewrite',
  files(
    'document.c',
    'edit.c',
    'emit.c',
    'folder.c',
    'layout.c',
    'line_diff.c',
    'lines.c',
    'merge.c',
    'overwrites.c',
    'patch.c',
    'patch_entry.c',
    'patch_value.c',
    'revisions.c',
    'scalar.c',
    'transcribe.c',
    'tree.c',
    'undo.c',
    'why.c',
    'workspace.c',
  ),
  dependencies: script,
)
rewrite = declare_dependency(link_with: rewrite_library, dependencies: script)
