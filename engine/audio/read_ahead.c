#include "engine/audio/read_ahead.h"

#include "engine/containers/memory.h"

#include <stdatomic.h>

// The ring holds a second and a half. Its size is a power of two, so the counts may wrap round.
enum { RING_SAMPLES = 1 << 16, FILL_SAMPLES = 2048, BLOCK_SAMPLES = 256 };

struct ReadAhead {
    const Sound *sound;
    Playback playback;
    SoundLoader loader;
    Stream *stream; // NULL before the first fill and after the last.

    // Each count has one thread that writes it.
    atomic_uint filled_samples;
    atomic_uint taken_samples;
    atomic_bool is_all_filled;
    Stereo *ring;
};

ReadAhead *read_ahead_new(const Sound *sound, Playback playback, SoundLoader loader) {
    ReadAhead *ahead = memory_new(1, sizeof *ahead);
    ahead->sound = sound;
    ahead->playback = playback;
    ahead->loader = loader;
    ahead->ring = memory_resize(NULL, RING_SAMPLES, sizeof(Stereo));
    return ahead;
}

void read_ahead_free(ReadAhead *ahead) {
    stream_close(ahead->stream);
    free(ahead->ring);
    free(ahead);
}

bool read_ahead_fill(ReadAhead *ahead) {
    unsigned filled = ahead->filled_samples;
    if (ahead->is_all_filled || filled - ahead->taken_samples > RING_SAMPLES - FILL_SAMPLES) {
        return false;
    }
    if (!ahead->stream) {
        ahead->stream = stream_open(ahead->sound, ahead->playback, ahead->loader);
    }
    bool has_more = true;
    for (int32_t done = 0; has_more && done < FILL_SAMPLES; done += BLOCK_SAMPLES) {
        has_more = stream_read(ahead->stream, ahead->ring + filled % RING_SAMPLES, BLOCK_SAMPLES);
        filled += BLOCK_SAMPLES;
    }
    ahead->filled_samples = filled;
    if (!has_more) {
        stream_close(ahead->stream);
        ahead->stream = NULL;
        ahead->is_all_filled = true;
    }
    return true;
}

int32_t read_ahead_take(ReadAhead *ahead, Stereo *out, int32_t count) {
    unsigned taken = ahead->taken_samples;
    count = (int32_t)int_min(count, ahead->filled_samples - taken);
    for (int32_t i = 0; i < count; i++) {
        out[i] = ahead->ring[taken++ % RING_SAMPLES];
    }
    ahead->taken_samples = taken;
    return count;
}

bool read_ahead_has_ended(const ReadAhead *ahead) {
    return ahead->is_all_filled && ahead->taken_samples == ahead->filled_samples;
}
