ui_library = static_library(
  'ui',
  files('ui/field.c', 'ui/icons.c', 'ui/list.c', 'ui/text.c', 'ui/ui.c', 'ui/widgets.c'),
  dependencies: engine,
)
ui = declare_dependency(link_with: ui_library, dependencies: engine)
