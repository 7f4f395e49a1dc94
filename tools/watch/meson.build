ui_library = static_library(
  'ui',
  files('ui/field.c', 'ui/icons.c', 'ui/list.c', 'ui/text.c', 'ui/ui.c', 'ui/widgets.c'),
  dependencies: engine,
)
ui = declare_dependency(link_with: ui_library, dependencies: engine)

watch_library = static_library(
  'watch',
  files(
    'breakpoints.c',
    'console.c',
    'history.c',
    'keys.c',
    'log.c',
    'map/asking.c',
    'map/canvas.c',
    'map/form.c',
    'map/lists.c',
    'map/page.c',
    'map/palette.c',
    'map/strokes.c',
    'offers.c',
    'opening.c',
    'overlay.c',
    'panel.c',
    'panes.c',
    'placing.c',
    'problems.c',
    'profiler.c',
    'scripts.c',
    'source.c',
    'toolbar.c',
    'travel.c',
    'variable_rows.c',
    'variables.c',
    'watch.c',
    'why.c',
  ),
  dependencies: [debug, editor, host, ui],
)
watch = declare_dependency(link_with: watch_library, dependencies: [debug, editor, host, ui])
