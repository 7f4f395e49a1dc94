// All the sounds of a game, by number and by name. This is content: it is filled while a game is
// compiled, and only read after that.
#pragma once

#include "engine/art/art.h"
#include "engine/audio/sound_file.h"
#include "engine/audio/tune.h"
#include "engine/stage/dialog.h"

enum { NO_SOUND = -1, CUE_COUNT = CUE_REFUSED + 1 };
enum { PITCH_MIN_PERCENT = 25, PITCH_MAX_PERCENT = 400 };

// An effect or a piece of music: the same sound can serve as either. It has a file or a tune,
// or neither if its definition was at fault. Its samples are counted at its own rate.
typedef struct {
    const SoundFile *sound_file;
    const Tune *tune;
    float gain;
    int32_t samples_per_second;
    int64_t length_samples; // Played once, until the last echo has died away.
    bool loops;             // As music.
    int64_t loop_start;
    int64_t loop_end;
} Sound;

// The name, in a packed game, of what it needs of the built-in instruments.
#define PACKED_INSTRUMENTS_FILE "wolfling-instruments.sf3"

typedef struct {
    Arena arena; // Holds all that is below, and all that it points to.
    const Decoders *decoders;
    NameTable names;
    ARRAY(Sound) sounds;
    ARRAY(const FileRef *) sound_fonts; // Each that has been named or needed, once.
    const FileRef *default_sound_font;  // NULL until there is one.
    int32_t window_sounds[CUE_COUNT];   // Each may be NO_SOUND.
} SoundBank;

// With NULL for `decoders`, a sound file cannot be used.
void sound_bank_init(SoundBank *bank, const Decoders *decoders);
void sound_bank_free(SoundBank *bank);

// Copies `name` and returns the number. A name that is there already takes the new value.
int32_t sound_bank_put(SoundBank *bank, const char *name, Sound sound);

// How long it takes to play once, rounded up.
int64_t sound_length_frames(const Sound *sound, int32_t frames_per_second);
