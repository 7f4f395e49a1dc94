#include "engine/audio/mp3_codec.h"

#include "engine/containers/memory.h"

#include <mpg123.h>
#include <stdlib.h>
#include <string.h>

struct Mp3Codec {
    mpg123_handle *handle;
};

Mp3Codec *mp3_codec_new(void) {
    Mp3Codec *codec = memory_new(1, sizeof *codec);
    codec->handle = mpg123_new(NULL, NULL);
    if (!codec->handle) {
        abort();
    }
    mpg123_param(codec->handle, MPG123_FLAGS,
                 MPG123_QUIET | MPG123_FORCE_STEREO | MPG123_FORCE_FLOAT | MPG123_NO_READAHEAD |
                     MPG123_IGNORE_INFOFRAME,
                 0);
    mpg123_open_feed(codec->handle);
    return codec;
}

void mp3_codec_free(Mp3Codec *codec) {
    mpg123_delete(codec->handle);
    free(codec);
}

void mp3_codec_decode(Mp3Codec *codec, const uint8_t *frame, size_t length,
                      Stereo out[MP3_MAX_FRAME_SAMPLES]) {
    mpg123_feed(codec->handle, frame, length);
    unsigned char *samples = NULL;
    size_t bytes = 0;
    int result = MPG123_NEW_FORMAT;
    while (result == MPG123_NEW_FORMAT) {
        result = mpg123_decode_frame(codec->handle, NULL, &samples, &bytes);
    }
    if (result == MPG123_OK && samples && bytes <= MP3_MAX_FRAME_SAMPLES * sizeof *out) {
        memcpy(out, samples, bytes);
    }
}
