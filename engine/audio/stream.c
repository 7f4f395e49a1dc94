#include "engine/audio/stream.h"

#include "engine/audio/ogg.h"
#include "engine/audio/synth.h"
#include "engine/containers/memory.h"

#include <string.h>

enum { BLOCK_SAMPLES = 256, WINDOW_SAMPLES = 4 };

struct Stream {
    const Sound *sound;
    bool loops;
    Synth *synth; // At most one of these two.
    OggReader *ogg;

    // In samples as they are stored. See ogg.h for where those differ from the sound's own.
    int64_t loop_start;
    int64_t end;      // Of the loop if it loops, or else of the sound.
    int64_t position; // Of the sample after the block.
    Stereo block[BLOCK_SAMPLES];
    int32_t block_count;
    int32_t block_next;
    int64_t samples_past_end;

    // What comes out lies `fraction` of the way from the window's second sample to its third.
    Stereo window[WINDOW_SAMPLES];
    double fraction;
    double speed;
    double step;
};

static void read_pcm(const SoundFile *sound_file, int64_t position, Stereo *out, int32_t count) {
    int32_t channels = sound_file->channels;
    const int16_t *values = sound_file->pcm + position * channels;
    for (int32_t i = 0; i < count; i++, values += channels) {
        out[i] = (Stereo){(float)values[0] / 32768, (float)values[channels - 1] / 32768};
    }
}

static void go_to_loop_start(Stream *stream) {
    stream->position = stream->loop_start;
    if (stream->synth) {
        synth_jump(stream->synth, stream->position);
    } else if (stream->ogg) {
        ogg_seek(stream->ogg, stream->position);
    }
}

// Returns false at the end of the sound.
static bool fill_block(Stream *stream) {
    const Sound *sound = stream->sound;
    if (stream->loops && stream->position >= stream->end) {
        go_to_loop_start(stream);
    }
    int64_t left = stream->end - stream->position;
    if (left <= 0) {
        return false;
    }
    int32_t count = left < BLOCK_SAMPLES ? (int32_t)left : BLOCK_SAMPLES;
    if (stream->synth) {
        synth_read(stream->synth, stream->block, count);
    } else if (stream->ogg) {
        count = ogg_read(stream->ogg, stream->block, count);
        stream->step = stream->speed * ogg_samples_per_second(stream->ogg) / SAMPLES_PER_SECOND;
    } else if (sound->sound_file && sound->sound_file->pcm) {
        read_pcm(sound->sound_file, stream->position, stream->block, count);
    }
    stream->position += count;
    stream->block_count = count;
    stream->block_next = 0;
    return true;
}

static void slide_window(Stream *stream) {
    Stereo next = {0};
    if (stream->block_next < stream->block_count || fill_block(stream)) {
        next = stream->block[stream->block_next++];
    } else {
        stream->samples_past_end++;
    }
    memmove(stream->window, stream->window + 1, (WINDOW_SAMPLES - 1) * sizeof(Stereo));
    stream->window[WINDOW_SAMPLES - 1] = next;
}

static void open_ogg(Stream *stream) {
    stream->ogg = ogg_open(stream->sound->sound_file->file);
    if (!stream->ogg) {
        return;
    }
    stream->loop_start = ogg_stored_position(stream->ogg, stream->loop_start);
    stream->end = ogg_stored_position(stream->ogg, stream->end);
    stream->position = ogg_stored_position(stream->ogg, stream->position);
    if (stream->position > 0) {
        ogg_seek(stream->ogg, stream->position);
    }
}

Stream *stream_open(const Sound *sound, Playback playback) {
    Stream *stream = memory_new(1, sizeof *stream);
    stream->sound = sound;
    stream->loops = playback.loops && sound->loop_end > sound->loop_start;
    stream->loop_start = sound->loop_start;
    stream->end = stream->loops ? sound->loop_end : sound->length_samples;
    stream->speed = playback.speed;
    stream->step = playback.speed * sound->samples_per_second / SAMPLES_PER_SECOND;
    stream->position = playback.elapsed_samples;
    if (stream->loops && stream->position >= sound->loop_end) {
        int64_t loop_length = sound->loop_end - sound->loop_start;
        stream->position = sound->loop_start + (stream->position - sound->loop_start) % loop_length;
    }
    if (sound->tune) {
        stream->synth = memory_new(1, sizeof(Synth));
        synth_start(stream->synth, sound->tune, stream->position);
    } else if (sound->sound_file && !sound->sound_file->pcm) {
        open_ogg(stream);
    }
    for (int32_t i = 1; i < WINDOW_SAMPLES; i++) {
        slide_window(stream);
    }
    return stream;
}

void stream_close(Stream *stream) {
    if (stream) {
        ogg_close(stream->ogg);
        free(stream->synth);
        free(stream);
    }
}

// A Catmull-Rom curve from `b` to `c`.
static float between(float a, float b, float c, float d, float t) {
    return b + 0.5F * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

bool stream_read(Stream *stream, Stereo *out, int32_t count) {
    const Stereo *w = stream->window;
    float gain = stream->sound->gain;
    for (int32_t i = 0; i < count; i++) {
        float t = (float)stream->fraction;
        out[i].left = gain * between(w[0].left, w[1].left, w[2].left, w[3].left, t);
        out[i].right = gain * between(w[0].right, w[1].right, w[2].right, w[3].right, t);
        stream->fraction += stream->step;
        while (stream->fraction >= 1) {
            stream->fraction -= 1;
            slide_window(stream);
        }
    }
    return stream->samples_past_end < WINDOW_SAMPLES;
}
