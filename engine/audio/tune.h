// Music and effects that are written as notes: what the synthesiser plays. This is content.
#pragma once

#include <stdint.h>

// A sample is one instant of sound, in both ears.
enum { SAMPLES_PER_SECOND = 44100 };

enum { NOTE_MAX_PITCHES = 6, PITCH_A4 = 69 };

typedef enum {
    WAVE_SQUARE,
    WAVE_TRIANGLE,
    WAVE_SAW,
    WAVE_SINE,
    WAVE_ORGAN,
    WAVE_BELL,
    WAVE_NOISE,
} Wave;

typedef enum {
    DRUM_NONE = -1,
    DRUM_KICK,
    DRUM_SNARE,
    DRUM_HAT,
    DRUM_OPEN_HAT,
    DRUM_TOM,
    DRUM_CLAP,
    DRUM_CRASH,
} Drum;

// How the notes of one voice sound. Shares run from 0 to 1.
typedef struct {
    Wave wave;
    float duty; // The share of a square wave that is high.
    float pan;  // From -1, left, to 1.
    int32_t attack_samples;
    int32_t decay_samples; // 0 for the rest of each note.
    float sustain;
    int32_t release_samples;
    float vibrato_semitones;
    float vibrato_hz;
    float muffle;
    float echo;
    int32_t echo_samples;
} Instrument;

typedef struct {
    int32_t start_sample;
    int32_t held_samples; // Until its release begins. A drum has a length of its own.
    float gain;
    int16_t instrument;
    int8_t drum;
    int8_t pitch_count;              // With more than one, it slides through them.
    float pitches[NOTE_MAX_PITCHES]; // In semitones; middle C is 60. A drum's is its tuning.
} Note;

typedef struct {
    const Instrument *instruments;
    const Note *notes; // In order of their start.
    int32_t note_count;
} Tune;
