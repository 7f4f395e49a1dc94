starter_files = files(
  '../starters/minimal/art.yaml',
  '../starters/minimal/game.yaml',
  '../starters/rpg/art.yaml',
  '../starters/rpg/data.yaml',
  '../starters/rpg/game.yaml',
  '../starters/rpg/music.yaml',
  '../starters/rpg/places.yaml',
  '../starters/adventure/art.yaml',
  '../starters/adventure/game.yaml',
  '../starters/platformer/art.yaml',
  '../starters/platformer/game.yaml',
  '../starters/horror/art.yaml',
  '../starters/horror/game.yaml',
  '../starters/horror/places.yaml',
)

starter_catalogs = files('../starters/ja.po')

page_files = files(
  '../web/page/index.html',
  '../web/page/page.css',
  '../web/page/page.js',
  '../web/page/saves.js',
  '../web/page/touch.js',
)

licence_files = files('../../LICENSE')
foreach option : ['font_licence', 'outline_font_licence', 'instruments_licence']
  if import('fs').is_file(get_option(option))
    licence_files += files(get_option(option))
  else
    warning('packed games will lack a licence: set the option ' + option)
  endif
endforeach

ship_dependencies = [host]
ship_library = static_library(
  'ship',
  files(
    'drafts.c',
    'font_subset.c',
    'gif.c',
    'instruments.c',
    'large_file.c',
    'portable.c',
    'slug.c',
    'stale.c',
    'starter_language.c',
    'targets.c',
    'web_font.c',
    'web_page.c',
    'zip_writer.c',
  ),
  custom_target(input: page_files, output: 'page_files.c', command: [embed, page_files]),
  custom_target(input: starter_files, output: 'starter_files.c', command: [embed, starter_files]),
  custom_target(input: starter_catalogs, output: 'starter_catalogs.c', command: [embed, starter_catalogs]),
  custom_target(input: licence_files, output: 'licence_files.c', command: [embed, licence_files]),
  dependencies: ship_dependencies,
)
ship = declare_dependency(link_with: ship_library, dependencies: ship_dependencies)
