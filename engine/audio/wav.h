// The parts of the WAV format that SDL leaves out: a file's loop, and writing.
#pragma once

#include "engine/audio/sound_file.h"

// Sees that the file is not cut short, and fills in its loop if it has one. On failure it adds the
// reason to `why`.
bool wav_read_chunks(SoundFile *sound_file, Buffer *why);

// Adds a whole file of `count` samples, each a left and a right value, at SAMPLES_PER_SECOND.
void wav_write(const int16_t *pcm, size_t count, Buffer *out);
