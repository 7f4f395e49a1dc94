engine_sources += files(
  'bank.c',
  'cues.c',
  'loop_tags.c',
  'mixer.c',
  'music.c',
  'ogg.c',
  'ogg_pages.c',
  'oscillator.c',
  'read_ahead.c',
  'sound_file.c',
  'stream.c',
  'synth.c',
  'wav.c',
)
engine_dependencies += [dependency('ogg'), dependency('vorbis'), dependency('vorbisfile')]
