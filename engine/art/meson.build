engine_sources += files(
  'art.c',
  'font.c',
  'image.c',
  'image_header.c',
  'light.c',
  'look.c',
  'paint.c',
  'particles.c',
  'skin.c',
  'sprite.c',
)

python = find_program('python3')
foreach font, size_px : {'default': '12', 'small': '10'}
  font_files = []
  foreach name : get_option(font + '_font')
    font_files += files(get_option('font_folder') / name)
  endforeach
  table = 'font_@0@_table'.format(font)
  engine_sources += custom_target(
    input: ['make_font.py', font_files],
    output: table + '.c',
    command: [python, '@INPUT0@', '@OUTPUT@', table, size_px, font_files],
  )
endforeach

outline_font_inputs = files('make_outline_font.py', get_option('outline_font'))
engine_sources += custom_target(
  input: outline_font_inputs,
  output: 'outline_font_metrics.c',
  command: [python, '@INPUT0@', 'metrics', '@OUTPUT@', '@INPUT1@'],
)
