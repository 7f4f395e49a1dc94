#include "engine/audio/mp3_codec.h"

#include "engine/containers/memory.h"

#include <dr_mp3.h>
#include <stdlib.h>

struct Mp3Codec {
    drmp3dec decoder;
};

Mp3Codec *mp3_codec_new(void) {
    Mp3Codec *codec = memory_new(1, sizeof *codec);
    drmp3dec_init(&codec->decoder);
    return codec;
}

void mp3_codec_free(Mp3Codec *codec) {
    free(codec);
}

void mp3_codec_decode(Mp3Codec *codec, const uint8_t *frame, size_t length,
                      Stereo out[MP3_MAX_FRAME_SAMPLES]) {
    float values[DRMP3_MAX_SAMPLES_PER_FRAME];
    drmp3dec_frame_info info;
    int count = drmp3dec_decode_frame(&codec->decoder, frame, (int)length, values, &info);
    const float *left = values;
    for (int i = 0; i < count; i++, left += info.channels) {
        out[i] = (Stereo){left[0], left[info.channels - 1]};
    }
}
