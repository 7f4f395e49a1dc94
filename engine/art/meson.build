engine_sources += files(
  'art.c',
  'font.c',
  'image.c',
  'image_header.c',
  'look.c',
  'paint.c',
  'skin.c',
  'sprite.c',
)

python = find_program('python3')
foreach font : ['default', 'small']
  font_files = []
  foreach name : get_option(font + '_font')
    font_files += files(get_option('font_folder') / name)
  endforeach
  table = 'font_@0@_table'.format(font)
  engine_sources += custom_target(
    input: ['make_font.py', font_files],
    output: table + '.c',
    command: [python, '@INPUT0@', '@OUTPUT@', table, font_files],
  )
endforeach
