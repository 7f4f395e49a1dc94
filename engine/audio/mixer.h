// Turns the state of the music and the cues of effects into samples. It knows no device and no
// clock: its host says what should be heard, and takes samples as it needs them.
//
// One thread may call mixer_read() and another all the rest. The host must then keep mixer_follow()
// and mixer_cue() from running during mixer_read(). Only mixer_load() reads files or decodes, and
// it needs no such care.
#pragma once

#include "engine/audio/cues.h"
#include "engine/audio/music.h"
#include "engine/audio/stream.h"

typedef struct Mixer Mixer;

// `bank` must outlive the mixer.
Mixer *mixer_new(const SoundBank *bank, SoundLoader loader);

// Takes NULL too.
void mixer_free(Mixer *mixer);

// A track that has only moved on a little since the last call plays on undisturbed. One that has
// jumped, as after a load or a rewind, is taken up at its new place.
void mixer_follow(Mixer *mixer, const Music *music, Volumes volumes);

void mixer_cue(Mixer *mixer, const SoundCues *cues);

// Decodes about 45 ms more of each sound. Returns false once all are as far ahead as they can be.
bool mixer_load(Mixer *mixer);

// Makes the next `count` samples, each a left and a right value. A sound that has not been loaded
// that far waits in silence.
void mixer_read(Mixer *mixer, int16_t *pcm, size_t count);
