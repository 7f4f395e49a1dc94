// Sounds made from YAML, and ways to listen to them, for the tests of all that is heard.
#pragma once

#include "engine/audio/mixer.h"
#include "engine/sdl/asset_cache.h"

typedef struct {
    Arena arena;
    Diagnostics diag;
    Files *files;
    SoundBank bank;
    Music music; // At 60 frames a second.
    Volumes volumes;
    AssetCache *assets;
    Mixer *mixer;
} TestAudio;

// Left and right values in turn.
typedef struct {
    const int16_t *pcm;
    int32_t count;
} Clip;

// A recording for a fixture: one second at each pitch in turn.
typedef struct {
    const double *hertz;
    int32_t seconds;
    int32_t samples_per_second;
} Tones;

TestAudio *test_audio_new(void);
void test_audio_free(TestAudio *audio);

// Reads one definition, which may be at fault.
int32_t test_audio_try(TestAudio *audio, const char *yaml);

// The same, but the test fails if anything is reported.
int32_t test_audio_define(TestAudio *audio, const char *yaml);

// Each makes a mono file. `loop` is the first and last sample of a sampler loop, or NULL; `tags`
// ends with NULL.
void test_audio_make_wav(Tones tones, const uint32_t *loop, Buffer *file);
void test_audio_make_ogg(Tones tones, const char *const *tags, Buffer *file);

// Runs the music and the mixer for so many frames. The clip lasts as long as `audio`.
Clip test_audio_run(TestAudio *audio, int32_t frames);

// Defines a sound, and plays it as an effect or as music in a fresh mixer.
Clip test_audio_hear_effect(TestAudio *audio, const char *yaml, int32_t frames);
Clip test_audio_hear_music(TestAudio *audio, const char *yaml, int32_t frames);

Clip clip_part(Clip clip, double from_seconds, double to_seconds);

// Of the left ear: the pitch by its zero crossings, and the size of one pitch within the whole.
double clip_hertz(Clip clip);
double clip_level_at(Clip clip, double hertz);

// The largest value in one ear, 0 for the left, from 0 to 1.
double clip_peak(Clip clip, int32_t ear);

#define assert_near(value, wanted, tolerance) \
    assert_float_equal((float)(value), (float)(wanted), (float)(tolerance))
