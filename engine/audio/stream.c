#include "engine/audio/stream.h"

#include "engine/audio/synth.h"
#include "engine/containers/memory.h"
#include "engine/text/tr.h"

#include <string.h>

enum { BLOCK_SAMPLES = 256, WINDOW_SAMPLES = 4 };

struct Stream {
    const Sound *sound;
    bool loops;
    SoundLoader loader;
    Synth *synth; // At most one of this and `decoder`.
    void *decoder;
    const SoundFormat *format;
    const FileRef *ref;
    FileReader *file;
    FileReader *sound_font; // NULL unless the format takes instruments.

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

static void close_file(Stream *stream) {
    if (stream->decoder) {
        stream->format->close(stream->decoder);
    }
    file_close(stream->file);
    file_close(stream->sound_font);
    stream->decoder = NULL;
    stream->file = NULL;
    stream->sound_font = NULL;
}

static void end_if_failed(Stream *stream) {
    const char *failure = file_failure(stream->file);
    const FileRef *ref = stream->ref;
    if (!failure && stream->sound_font) {
        failure = file_failure(stream->sound_font);
        ref = stream->sound->sound_file->sound_font;
    }
    if (failure) {
        stream->loader.report(stream->loader.context, ref, failure);
        close_file(stream);
        stream->loops = false;
        stream->end = 0;
    }
}

// Returns how many samples the block has. A gap in the file is filled with silence.
static int32_t decode_block(Stream *stream, int32_t count) {
    int32_t rate = 0;
    int32_t got = stream->format->read(stream->decoder, stream->block, count, &rate);
    end_if_failed(stream);
    if (got == 0) {
        memset(stream->block, 0, sizeof stream->block);
        return count;
    }
    stream->step = stream->speed * rate / SAMPLES_PER_SECOND;
    return got;
}

static void go_to_loop_start(Stream *stream) {
    stream->position = stream->loop_start;
    if (stream->synth) {
        synth_jump(stream->synth, stream->position);
    } else if (stream->decoder) {
        stream->format->seek(stream->decoder, stream->position);
    }
}

// Returns false at the end of the sound.
static bool fill_block(Stream *stream) {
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
    } else if (stream->decoder) {
        count = decode_block(stream, count);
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

static void open_file(Stream *stream) {
    const SoundFile *sound_file = stream->sound->sound_file;
    const SoundFormat *format = sound_file->format;
    stream->format = format;
    stream->ref = &sound_file->file;
    stream->file = stream->loader.open(stream->loader.context, stream->ref);
    stream->decoder = format->open(sound_file, stream->file);
    if (!stream->decoder) {
        file_fail(stream->file, tr("it is damaged"));
    } else if (format->stored_position) {
        stream->loop_start = format->stored_position(stream->decoder, stream->loop_start);
        stream->end = format->stored_position(stream->decoder, stream->end);
        stream->position = format->stored_position(stream->decoder, stream->position);
    }
    if (stream->decoder && sound_file->sound_font) {
        stream->sound_font = stream->loader.open(stream->loader.context, sound_file->sound_font);
        format->take_instruments(stream->decoder, stream->sound_font);
    }
    if (stream->decoder && stream->position > 0) {
        format->seek(stream->decoder, stream->position);
    }
    end_if_failed(stream);
}

Stream *stream_open(const Sound *sound, Playback playback, SoundLoader loader) {
    Stream *stream = memory_new(1, sizeof *stream);
    stream->sound = sound;
    stream->loader = loader;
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
    } else if (sound->sound_file) {
        open_file(stream);
    }
    for (int32_t i = 1; i < WINDOW_SAMPLES; i++) {
        slide_window(stream);
    }
    return stream;
}

void stream_close(Stream *stream) {
    if (stream) {
        close_file(stream);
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
