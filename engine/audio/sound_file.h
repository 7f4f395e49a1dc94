// A sound that comes from a file. This is content.
#pragma once

#include "engine/art/art.h"
#include "engine/files/files.h"

// Samples are counted at the file's own rate.
typedef struct SoundFile {
    Bytes file;
    const int16_t *pcm; // Of a WAV, decoded. An OGG has none: it is decoded as it plays.
    int32_t channels;   // 1 or 2.
    int32_t samples_per_second;
    int64_t length_samples;
    int64_t loop_start; // As the file's own tags say; both are 0 if it has none.
    int64_t loop_end;
    bool has_unreadable_loop; // A loop tag was left out, because its value makes no sense.
} SoundFile;

// Moves `sound_file->file` past any ID3 tags, tells its format by the bytes there, sees that it is
// whole, and fills in the rest. On failure it adds the reason to `why`.
bool sound_file_measure(SoundFile *sound_file, const Decoders *decoders, Arena *arena, Buffer *why);

// Whether sound of this form can be played. If not, it adds the reason to `why`.
bool sound_file_can_play(int32_t channels, int64_t samples_per_second, Buffer *why);
