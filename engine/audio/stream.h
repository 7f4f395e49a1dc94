// One sound as it plays, whether from a file or from notes, at SAMPLES_PER_SECOND. Opening and
// reading it may wait for the disk.
#pragma once

#include "engine/audio/bank.h"
#include "engine/audio/signal.h"

typedef struct Stream Stream;

typedef struct {
    int64_t elapsed_samples; // How long it has played already, loops included, at its own rate.
    double speed;            // 1 as it is; 2 is an octave higher.
    bool loops;
} Playback;

// How the host gives a stream its file, and hears of one that cannot be played.
typedef struct {
    FileReader *(*open)(void *context, const FileRef *ref); // As file_open().
    void (*report)(void *context, const FileRef *ref, const char *why);
    void *context;
} SoundLoader;

// `sound` must outlive the stream. A file that fails is reported, and its sound ends there.
Stream *stream_open(const Sound *sound, Playback playback, SoundLoader loader);

// Takes NULL too.
void stream_close(Stream *stream);

// Fills `out`, with silence past the end. Returns whether there is more to come.
bool stream_read(Stream *stream, Stereo *out, int32_t count);
