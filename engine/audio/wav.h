// The parts of the WAV format that SDL leaves out: finding a file's chunks without loading it, and
// writing.
#pragma once

#include "engine/audio/sound_file.h"

// Where a chunk's contents lie in the file, in bytes. The offset is 0 if there is no such chunk.
typedef struct {
    uint64_t offset;
    uint64_t length;
} WavChunk;

typedef struct {
    WavChunk format;
    WavChunk data;
    bool is_cut_short;
    int64_t loop_start; // In samples; both are 0 if the file has no loop.
    int64_t loop_end;
} WavLayout;

// A loop may be stored after the data, so it is looked for there only with `finds_loop`.
WavLayout wav_read_layout(FileReader *file, uint64_t start_offset, bool finds_loop);

// Adds a whole file of `count` samples, each a left and a right value, at SAMPLES_PER_SECOND.
void wav_write(const int16_t *pcm, size_t count, Buffer *out);
