// Which of a SoundFont's recordings a note plays, and how. Each is one layer of the note.
#pragma once

#include "engine/audio/midi_song.h"
#include "engine/audio/sound_font.h"

// A layer's settings, by the numbers of the SoundFont 2 specification. Pitches are in cents, times
// in cents above one second, and volumes in tenths of a decibel.
typedef enum {
    GEN_START = 0,
    GEN_END = 1,
    GEN_LOOP_START = 2,
    GEN_LOOP_END = 3,
    GEN_START_COARSE = 4,
    GEN_WOBBLE_TO_PITCH = 5,
    GEN_VIBRATO_TO_PITCH = 6,
    GEN_SWEEP_TO_PITCH = 7,
    GEN_CUTOFF = 8,
    GEN_RESONANCE = 9,
    GEN_WOBBLE_TO_CUTOFF = 10,
    GEN_SWEEP_TO_CUTOFF = 11,
    GEN_END_COARSE = 12,
    GEN_WOBBLE_TO_VOLUME = 13,
    GEN_PAN = 17,
    GEN_WOBBLE = 21,  // The modulation LFO: its delay, and then its frequency.
    GEN_VIBRATO = 23, // Likewise.
    GEN_SWEEP = 25,   // The modulation envelope: see EnvelopeSetting.
    GEN_VOLUME = 33,  // Likewise.
    GEN_INSTRUMENT = 41,
    GEN_KEY_RANGE = 43,
    GEN_VELOCITY_RANGE = 44,
    GEN_LOOP_START_COARSE = 45,
    GEN_FIXED_KEY = 46,
    GEN_ATTENUATION = 48,
    GEN_LOOP_END_COARSE = 50,
    GEN_SEMITONES = 51,
    GEN_CENTS = 52,
    GEN_RECORDING = 53,
    GEN_LOOP_MODE = 54,
    GEN_CENTS_PER_KEY = 56,
    GEN_EXCLUSIVE_CLASS = 57,
    GEN_ROOT_KEY = 58,
    GENERATOR_COUNT,
} Generator;

// Added to GEN_SWEEP or GEN_VOLUME.
typedef enum {
    ENVELOPE_DELAY,
    ENVELOPE_ATTACK,
    ENVELOPE_HOLD,
    ENVELOPE_DECAY,
    ENVELOPE_SUSTAIN,
    ENVELOPE_RELEASE,
    ENVELOPE_KEY_TO_HOLD,
    ENVELOPE_KEY_TO_DECAY,
} EnvelopeSetting;

enum { MAX_LAYERS = 16 };

// What the note's key and velocity do to the settings is worked in. GEN_RECORDING is one that the
// font has.
typedef struct {
    int32_t settings[GENERATOR_COUNT];
} Layer;

// Returns how many layers the note has. For an instrument that the font lacks, it takes the same
// program of the first bank, or else the first instrument; or the first drum kit.
int32_t layers_of_note(const SoundFont *font, const MidiEvent *note, Layer layers[MAX_LAYERS]);
