engine_sources += files(
  'bank.c',
  'cues.c',
  'layers.c',
  'loop_tags.c',
  'midi.c',
  'midi_song.c',
  'midi_tracks.c',
  'mixer.c',
  'mp3.c',
  'mp3_frames.c',
  'music.c',
  'ogg.c',
  'ogg_pages.c',
  'oscillator.c',
  'read_ahead.c',
  'sampler.c',
  'sound_file.c',
  'sound_font.c',
  'stream.c',
  'synth.c',
  'wav.c',
)
engine_dependencies += [dependency('ogg'), dependency('vorbis'), dependency('vorbisfile')]

# See mp3_codec.h. Only tools/ports provides dr_mp3.
mp3_codec = dependency('dr_mp3', method: 'pkg-config', required: false, include_type: 'system')
if mp3_codec.found()
  engine_sources += files('mp3_codec_dr.c')
else
  mp3_codec = dependency('libmpg123', version: '>=1.27')
  engine_sources += files('mp3_codec_mpg123.c')
endif
engine_dependencies += mp3_codec
