// The library that turns one frame of an MP3 file into samples. A system's own libmpg123 does it,
// but that is under the LGPL, so programs that are linked statically use dr_mp3. Lengths and
// positions come from mp3.c alone, and are the same with either.
#pragma once

#include "engine/audio/signal.h"

#include <stddef.h>

enum { MP3_MAX_FRAME_SAMPLES = 1152 };

typedef struct Mp3Codec Mp3Codec;

Mp3Codec *mp3_codec_new(void);
void mp3_codec_free(Mp3Codec *codec);

// Takes one whole frame. If it is damaged, or leans on frames that were not given, `out` may be
// left as it is.
void mp3_codec_decode(Mp3Codec *codec, const uint8_t *frame, size_t length,
                      Stereo out[MP3_MAX_FRAME_SAMPLES]);
