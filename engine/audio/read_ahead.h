// A stream that one thread decodes ahead of time, so that another can take its samples without ever
// waiting for the disk or for the first thread.
#pragma once

#include "engine/audio/stream.h"

typedef struct ReadAhead ReadAhead;

// Opens nothing yet. The arguments are those of stream_open().
ReadAhead *read_ahead_new(const Sound *sound, Playback playback, SoundLoader loader);

// Neither thread may be using it.
void read_ahead_free(ReadAhead *ahead);

// For the first thread: decodes a little more. Returns false if there was nothing to do.
bool read_ahead_fill(ReadAhead *ahead);

// For the second thread: takes up to `count` of the samples that are ready, and returns how many.
int32_t read_ahead_take(ReadAhead *ahead, Stereo *out, int32_t count);

// For the second thread: whether the sound's last sample has been taken.
bool read_ahead_has_ended(const ReadAhead *ahead);
