exports = ['main', 'web_tick', 'web_start_sound', 'web_set_key', 'web_type', 'web_note_fullscreen', 'web_put_away']
charset_library = meson.project_source_root() / 'engine/system/charset_web.js'

# Emscripten writes player.js and player.wasm. `wolfling pack` puts the files of page/ around them.
executable(
  'player',
  files('main.c', 'touch.c'),
  dependencies: player,
  link_depends: ['imports.js', charset_library],
  link_args: [
    '--js-library=' + meson.current_source_dir() / 'imports.js',
    '--js-library=' + charset_library,
    '-O1', # More would need Node.js packages that only Debian's own Node.js finds.
    '-sMODULARIZE=1',
    '-sEXPORT_NAME=createPlayer',
    '-sENVIRONMENT=web',
    '-sINVOKE_RUN=0',
    '-sEXPORTED_FUNCTIONS=_' + ',_'.join(exports),
    '-sEXPORTED_RUNTIME_METHODS=FS,callMain,ccall',
    '-sALLOW_MEMORY_GROWTH=1',
    '-sINITIAL_MEMORY=64MB',
    '-sTOTAL_STACK=8MB',
  ],
)
