sdl_dependencies = [
  engine,
  dependency('sdl2', version: '>=2.0.18', include_type: 'system'),
  dependency('SDL2_image', include_type: 'system'),
  dependency('freetype2', include_type: 'system'),
  dependency('libgif'),
  dependency('libpng', version: '>=1.6', include_type: 'system'),
  dependency('zlib'),
]

# On the web, each pack brings the glyphs that its game needs.
outline_font_file = []
if host_machine.system() != 'emscripten'
  outline_font_file = custom_target(
    input: outline_font_inputs,
    output: 'outline_font_file.c',
    command: [python, '@INPUT0@', 'file', '@OUTPUT@', '@INPUT1@'],
  )
endif

sdl_library = static_library(
  'engine_sdl',
  files(
    'asset_cache.c',
    'decoders.c',
    'devices.c',
    'gif_file.c',
    'glyphs.c',
    'images.c',
    'painter.c',
    'passes.c',
    'png_file.c',
    'quad.c',
    'screenshot.c',
    'speaker.c',
    'texture.c',
    'typeface.c',
    'typing.c',
    'wav.c',
    'window.c',
  ),
  outline_font_file,
  # A program that is built for another system has them beside it, or in its game.
  c_args: '-DWOLFLING_INSTRUMENTS="@0@"'.format(
    meson.is_cross_build() ? '' : get_option('instruments'),
  ),
  dependencies: sdl_dependencies,
)
engine_sdl = declare_dependency(link_with: sdl_library, dependencies: sdl_dependencies)
