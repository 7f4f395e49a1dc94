// Turns the state of the music and the cues of effects into samples. It knows no device and no
// clock: its host says what should be heard, and takes samples as it needs them.
#pragma once

#include "engine/audio/cues.h"
#include "engine/audio/music.h"

typedef struct Mixer Mixer;

// `bank` must outlive the mixer.
Mixer *mixer_new(const SoundBank *bank);

// Takes NULL too.
void mixer_free(Mixer *mixer);

// A track that has only moved on a little since the last call plays on undisturbed. One that has
// jumped, as after a load or a rewind, is taken up at its new place.
void mixer_follow(Mixer *mixer, const Music *music, Volumes volumes);

void mixer_cue(Mixer *mixer, const SoundCues *cues);

// Makes the next `count` samples, each a left and a right value.
void mixer_read(Mixer *mixer, int16_t *pcm, size_t count);
