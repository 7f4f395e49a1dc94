// The arithmetic of sound. It uses only what IEEE 754 defines exactly, so that a tune comes out the
// same on every platform.
#pragma once

#include <math.h>
#include <stdint.h>

// One sample. Full scale is from -1 to 1.
typedef struct {
    float left;
    float right;
} Stereo;

// A sine wave, at a phase of 0 or more whole turns.
static inline float sine_of_turns(double turns) {
    double x = turns - (double)(int64_t)turns;
    if (x > 0.75) {
        x -= 1;
    } else if (x > 0.25) {
        x = 0.5 - x;
    }
    double xx = x * x;
    return (float)(x * (6.2831853 + xx * (-41.341702 + xx * (81.602 + xx * (-76.55 + xx * 39.7)))));
}

// How many times higher a pitch is that lies `semitones` above another.
static inline double semitone_ratio(double semitones) {
    double octaves = floor(semitones / 12);
    double x = (semitones / 12 - octaves) * 0.6931471805599453;
    double ratio = 1;
    for (int term = 8; term > 0; term--) {
        ratio = 1 + ratio * x / term;
    }
    return ldexp(ratio, (int)octaves);
}

// The gain of each ear, for a `pan` from -1 to 1. In the middle both are 1.
static inline Stereo pan_gains(float pan) {
    return (Stereo){pan > 0 ? 1 - pan : 1, pan < 0 ? 1 + pan : 1};
}

// Leaves all but the loudest sound as it is, and rounds the rest off so that it never clips.
static inline int16_t sample_to_pcm(float value) {
    const float knee = 0.8F;
    const float room = 0.199F;
    float size = fabsf(value);
    if (size > knee) {
        size = knee + room * (size - knee) / (size - knee + room);
    }
    return (int16_t)copysignf(size * 32768 + 0.5F, value);
}
