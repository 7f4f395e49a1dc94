// Plays a tune. It makes only the samples that are asked for, so a long tune costs no more to start
// than a short one; and it makes the same ones however they are split into calls.
#pragma once

#include "engine/audio/oscillator.h"

// With more notes and echoes than this at once, the newest are not heard.
enum { SYNTH_MAX_OSCILLATORS = 128 };

typedef struct {
    const Tune *tune;
    int64_t position; // In samples.
    int32_t next_note;
    int32_t oscillator_count;
    Oscillator oscillators[SYNTH_MAX_OSCILLATORS];
} Synth;

// Where the last note or echo dies away.
int64_t tune_end_sample(const Tune *tune);

// The notes that began before `position` and still sound are heard from their middle.
void synth_start(Synth *synth, const Tune *tune, int64_t position);

// Goes on from `position`, and lets what sounds now ring out: a loop has no seam.
void synth_jump(Synth *synth, int64_t position);

void synth_read(Synth *synth, Stereo *out, int32_t count);
