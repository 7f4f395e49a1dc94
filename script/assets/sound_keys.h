// The keys of a sound and of its voices, for the two files that read them.
#pragma once

#include "engine/audio/bank.h"
#include "script/source/shape.h"

// A sound has these too, as the defaults of its voices.
enum {
    TIMBRE_WAVE,
    TIMBRE_DUTY,
    TIMBRE_TRANSPOSE,
    TIMBRE_PAN,
    TIMBRE_ATTACK,
    TIMBRE_DECAY,
    TIMBRE_SUSTAIN,
    TIMBRE_RELEASE,
    TIMBRE_GATE,
    TIMBRE_VIBRATO,
    TIMBRE_VIBRATO_SPEED,
    TIMBRE_MUFFLE,
    TIMBRE_ECHO,
    TIMBRE_ECHO_STEPS,
    TIMBRE_KEY_COUNT,
};

enum { VOICE_NOTES = TIMBRE_KEY_COUNT, VOICE_VOLUME, VOICE_REPEAT, VOICE_KEY_COUNT };

// Those before SOUND_FILE are for notes alone.
enum {
    SOUND_NOTES = TIMBRE_KEY_COUNT,
    SOUND_VOICES,
    SOUND_PHRASES,
    SOUND_TEMPO,
    SOUND_STEPS,
    SOUND_SECONDS,
    SOUND_BAR,
    SOUND_FILE,
    SOUND_SOUNDFONT,
    SOUND_VOLUME,
    SOUND_LOOP,
    SOUND_LOOP_START,
    SOUND_LOOP_END,
    SOUND_TITLE,
    SOUND_WAS,
    SOUND_KEY_COUNT,
};

extern const Shape voice_shape;

// Gives `sound` its tune, its length, and a loop round all of its steps. Returns how many samples a
// step lasts, or 0 after a fault.
double assets_read_tune(const Reader *reader, Arena *arena, const Entry *entries, Sound *sound);
