// Sounds made from YAML, and ways to listen to them, for the tests of all that is heard.
#pragma once

#include "engine/audio/mixer.h"

typedef struct {
    Arena arena;
    Diagnostics diag;
    Files *files;
    SoundBank bank;
    Music music; // At 60 frames a second.
    Volumes volumes;
    Mixer *mixer;
} Booth;

// Left and right values in turn.
typedef struct {
    const int16_t *pcm;
    int32_t count;
} Take;

// A recording for a fixture: one second at each pitch in turn.
typedef struct {
    const double *hertz;
    int32_t seconds;
    int32_t samples_per_second;
} Tones;

Booth *booth_new(void);
void booth_free(Booth *booth);

// Reads one definition, which may be at fault.
int32_t booth_try(Booth *booth, const char *yaml);

// The same, but the test fails if anything is reported.
int32_t booth_define(Booth *booth, const char *yaml);

// Each makes a mono file. `loop` is the first and last sample of a sampler loop, or NULL; `tags`
// ends with NULL.
void booth_make_wav(Tones tones, const uint32_t *loop, Buffer *file);
void booth_make_ogg(Tones tones, const char *const *tags, Buffer *file);

// Runs the music and the mixer for so many frames. The take lasts as long as the booth.
Take booth_run(Booth *booth, int32_t frames);

// Defines a sound, and plays it as an effect or as music in a fresh mixer.
Take booth_hear_effect(Booth *booth, const char *yaml, int32_t frames);
Take booth_hear_music(Booth *booth, const char *yaml, int32_t frames);

Take take_part(Take take, double from_seconds, double to_seconds);

// Of the left ear: the pitch by its zero crossings, and the size of one pitch within the whole.
double take_hertz(Take take);
double take_level_at(Take take, double hertz);

// The largest value in one ear, 0 for the left, from 0 to 1.
double take_peak(Take take, int32_t ear);

#define assert_near(value, wanted, tolerance) \
    assert_float_equal((float)(value), (float)(wanted), (float)(tolerance))
