// One layer of a note as it sounds: a recording, played at the note's pitch through a filter and
// an envelope, as the SoundFont 2 specification lays down.
#pragma once

#include "engine/audio/layers.h"

// A sampler's pitch, filter and volume are worked out anew for each call, so none may be longer.
enum { SAMPLER_BLOCK_SAMPLES = 64 };

// What a channel's controllers do to its notes.
typedef struct {
    float gain;
    float pan; // From -1, left, to 1.
    float pitch_cents;
    float vibrato_cents;
} Expression;

// Levels run from 0 to 1. Times are in seconds; a decay and a release take theirs to fall by 1.
typedef struct {
    float delay;
    float attack;
    float hold;
    float decay;
    float sustain;
    float release;
} Envelope;

typedef struct {
    Layer layer;
    const int16_t *points;
    int32_t end;
    int32_t loop_start;
    int32_t loop_end;
    double position;
    double step; // In points for each sample, at the recording's own pitch.
    float pitch_cents;

    Envelope volume;
    Envelope sweep;
    int64_t age_samples;
    int64_t held_samples; // The age at which its release begins.

    Stereo gains; // As the last block ended.
    float filter[2];
    bool has_ended;
} Sampler;

// `points` must outlive it.
Sampler sampler_start(const Layer *layer, Recording recording, const RecordingPoints *points,
                      int32_t key, int64_t held_samples);

// Lets the note go now, if it is still held.
void sampler_release(Sampler *sampler);

// Silences it as quickly as can be done without a click.
void sampler_cut(Sampler *sampler);

void sampler_add(Sampler *sampler, Expression expression, Stereo *out, int32_t count);
