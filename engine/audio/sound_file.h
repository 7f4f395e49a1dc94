// A sound that comes from a file, and the formats that such a file may have.
#pragma once

#include "engine/art/art.h"
#include "engine/audio/signal.h"
#include "engine/files/file_reader.h"

typedef struct SoundFormat SoundFormat;

// What the file's header says. This is content. Samples are counted at the file's own rate.
typedef struct {
    FileRef file;
    const SoundFormat *format;
    uint64_t start_offset; // In bytes: where the sound begins, after any ID3 tags.
    int32_t samples_per_second;
    int64_t length_samples;
    int64_t loop_start; // As the file's own tags say; both are 0 if it has none.
    int64_t loop_end;
    bool has_unreadable_loop;  // A loop tag was left out, because its value makes no sense.
    const FileRef *sound_font; // If its format takes instruments.
} SoundFile;

// How many of a file's first bytes tell its format.
enum { SOUND_MARK_BYTES = 12 };

// One kind of sound file. A new kind needs one of these, and a place in engine/sdl/decoders.c.
struct SoundFormat {
    // `start` has SOUND_MARK_BYTES, or all of a shorter file.
    bool (*is_format)(Bytes start);

    // Fills in the rate, the length and the loop, from as little of the file as it can. With
    // `verifies`, it also sees that all the rest is whole. On failure it adds the reason to `why`.
    bool (*describe)(SoundFile *sound_file, FileReader *file, bool verifies, Buffer *why);

    // Makes a decoder, which stands at the first sample; or returns NULL. A decoder that finds
    // damage says so with file_fail(). Both arguments outlive it.
    void *(*open)(const SoundFile *sound_file, FileReader *file);
    void (*close)(void *decoder);

    // Gives a new decoder the SoundFont that it is to play with, which outlives it. NULL for a
    // format that holds its own samples.
    void (*take_instruments)(void *decoder, FileReader *sound_font);

    // Turns a position in the SoundFile into one of the decoder's. NULL if those are the same, as
    // they are unless the rate changes within the file.
    int64_t (*stored_position)(void *decoder, int64_t position);

    void (*seek)(void *decoder, int64_t stored_position);

    // Reads up to `count` samples, and returns how many, and their rate; or 0 if it has none.
    int32_t (*read)(void *decoder, Stereo *out, int32_t count, int32_t *samples_per_second);
};

// Tells the file's format by its first bytes, and fills in all of `sound_file` but its `file` and
// its `sound_font`. On failure it adds the reason to `why`.
bool sound_file_describe(SoundFile *sound_file, FileReader *file, const Decoders *decoders,
                         Buffer *why);

// Where the ID3 tags at `offset` end, or `offset` if there are none.
uint64_t sound_file_past_tags(FileReader *file, uint64_t offset);

// Whether `start` has the text `mark` at `offset`.
bool sound_file_has_mark(Bytes start, size_t offset, const char *mark);

// Whether sound of this form can be played. If not, it adds the reason to `why`.
bool sound_file_can_play(int32_t channels, int64_t samples_per_second, Buffer *why);
