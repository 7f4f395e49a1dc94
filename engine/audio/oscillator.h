// One note as it sounds.
#pragma once

#include "engine/audio/signal.h"
#include "engine/audio/tune.h"

typedef struct {
    const Note *note;
    const Instrument *instrument;
    Stereo gain;
    int32_t age_samples; // Below 0 while it waits to begin.
    int32_t length_samples;
    double phase; // In turns.
    double turns_per_sample;
    uint32_t noise_state;
    float noise;
    float smoothed; // The output of its low-pass filter.
    float smoothing;
} Oscillator;

// How long a note sounds, with its release but without echoes.
int32_t note_length_samples(const Note *note, const Instrument *instrument);

Oscillator oscillator_start(const Note *note, const Instrument *instrument, Stereo gain,
                            int32_t age_samples);

// Adds its next `count` samples to `out`.
void oscillator_add(Oscillator *oscillator, Stereo *out, int32_t count);
