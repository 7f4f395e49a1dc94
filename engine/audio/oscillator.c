#include "engine/audio/oscillator.h"

#include <stdbool.h>

// A pitch is worked out anew this often: some 1,400 times a second.
enum { SAMPLES_PER_TUNING = 32 };

// A drum is a falling tone and a burst of noise, each dying away in its own time.
typedef struct {
    float tone_gain;
    float tone_seconds;
    float from_pitch;
    float to_pitch;
    float noise_gain;
    float noise_seconds;
    float noise_cut; // How much of the noise's low end is taken away.
    int32_t flams;   // Quick bursts before the main one.
} DrumKit;

static const DrumKit drums[] = {
    [DRUM_KICK] = {2.6F, 0.20F, 57, 31, 0.5F, 0.012F, 0.01F},
    [DRUM_SNARE] = {1.1F, 0.09F, 60, 53, 1.5F, 0.19F, 0.12F},
    [DRUM_HAT] = {0, 0, 0, 0, 1.5F, 0.055F, 0.7F},
    [DRUM_OPEN_HAT] = {0, 0, 0, 0, 1.2F, 0.32F, 0.7F},
    [DRUM_TOM] = {2.0F, 0.30F, 57, 45, 0.3F, 0.03F, 0.05F},
    [DRUM_CLAP] = {0, 0, 0, 0, 1.6F, 0.20F, 0.2F, 3},
    [DRUM_CRASH] = {0, 0, 0, 0, 1.2F, 1.4F, 0.4F},
};

int32_t note_length_samples(const Note *note, const Instrument *instrument) {
    if (note->drum == DRUM_NONE) {
        return note->held_samples + instrument->release_samples;
    }
    const DrumKit *drum = &drums[note->drum];
    return (int32_t)(fmaxf(drum->tone_seconds, drum->noise_seconds) * SAMPLES_PER_SECOND);
}

static float seconds_of(const Oscillator *oscillator) {
    return (float)oscillator->age_samples / SAMPLES_PER_SECOND;
}

// Falls from 1 to 0 as `done` goes to 1, quickly at first, as struck things do.
static float dying(float done) {
    return done < 1 ? (1 - done) * (1 - done) : 0;
}

static float drum_pitch(const Oscillator *oscillator) {
    const DrumKit *drum = &drums[oscillator->note->drum];
    float fall = dying(seconds_of(oscillator) / 0.07F);
    return drum->to_pitch + (drum->from_pitch - drum->to_pitch) * fall +
           oscillator->note->pitches[0];
}

static float note_pitch(const Oscillator *oscillator) {
    const Note *note = oscillator->note;
    const Instrument *instrument = oscillator->instrument;
    float last = (float)(note->pitch_count - 1);
    float place = last * (float)oscillator->age_samples / (float)note->held_samples;
    float pitch = note->pitches[note->pitch_count - 1];
    if (place < last) {
        int32_t leg = (int32_t)place;
        float rise = note->pitches[leg + 1] - note->pitches[leg];
        pitch = note->pitches[leg] + rise * (place - (float)leg);
    }

    // As a singer's does, vibrato sets in over the first wobble.
    float wobbles = seconds_of(oscillator) * instrument->vibrato_hz;
    return pitch + instrument->vibrato_semitones * fminf(wobbles, 1) * sine_of_turns(wobbles);
}

static void tune(Oscillator *oscillator) {
    bool is_drum = oscillator->note->drum != DRUM_NONE;
    float pitch = is_drum ? drum_pitch(oscillator) : note_pitch(oscillator);
    double hertz = 440 * semitone_ratio(pitch - PITCH_A4);
    oscillator->turns_per_sample = fmin(hertz / SAMPLES_PER_SECOND, 0.45);
}

Oscillator oscillator_start(const Note *note, const Instrument *instrument, Stereo gain,
                            int32_t age_samples) {
    return (Oscillator){
        .note = note,
        .instrument = instrument,
        .gain = gain,
        .age_samples = age_samples,
        .length_samples = note_length_samples(note, instrument),
        .noise_state = (uint32_t)note->start_sample * 2654435761U + 1,
        .smoothing = (float)semitone_ratio(-72 * instrument->muffle),
    };
}

static float next_noise(Oscillator *oscillator) {
    oscillator->noise_state = oscillator->noise_state * 1664525U + 1013904223U;
    return (float)(oscillator->noise_state >> 16) / 32768 - 1;
}

// Rounds off a jump at phase 0 over two samples (a PolyBLEP). A sharp jump would fold its highest
// overtones back as a whine that is out of tune.
static float edge(double phase, double step) {
    if (phase < step) {
        double x = phase / step;
        return (float)(2 * x - x * x - 1);
    }
    if (phase > 1 - step) {
        double x = (phase - 1) / step;
        return (float)(2 * x + x * x + 1);
    }
    return 0;
}

static float square(double phase, double step, float duty) {
    bool is_high = phase < duty;
    double since_fall = is_high ? phase - duty + 1 : phase - duty;
    float mean = 2 * duty - 1;
    return (is_high ? 1.0F : -1.0F) + edge(phase, step) - edge(since_fall, step) - mean;
}

// An overtone too high for the sample rate is left out.
static float overtone(const Oscillator *oscillator, int32_t number) {
    bool fits = oscillator->turns_per_sample * number < 0.5;
    return fits ? sine_of_turns(oscillator->phase * number) : 0;
}

// The factors make the waves about equally loud to the ear.
static float wave_sample(Oscillator *oscillator) {
    double phase = oscillator->phase;
    double step = oscillator->turns_per_sample;
    switch (oscillator->instrument->wave) {
    case WAVE_SQUARE:
        return 0.75F * square(phase, step, oscillator->instrument->duty);
    case WAVE_TRIANGLE:
        return 1.6F * (float)(4 * fabs(phase - 0.5) - 1);
    case WAVE_SAW:
        return 1.1F * ((float)(2 * phase - 1) - edge(phase, step));
    case WAVE_SINE:
        return 1.4F * overtone(oscillator, 1);
    case WAVE_ORGAN:
        return overtone(oscillator, 1) + 0.5F * overtone(oscillator, 2) +
               0.3F * overtone(oscillator, 3) + 0.2F * overtone(oscillator, 4);
    case WAVE_BELL: {
        float strike = 1 / (1 + 12 * seconds_of(oscillator));
        float shimmer = 0.6F * overtone(oscillator, 4) + 0.25F * strike * overtone(oscillator, 7);
        return 1.3F * overtone(oscillator, 1) + strike * shimmer;
    }
    case WAVE_NOISE:
        // A new level sixteen times in each turn: pitch is then the noise's brightness.
        if ((int32_t)(phase * 16) != (int32_t)((phase + step) * 16)) {
            oscillator->noise = next_noise(oscillator);
        }
        return 1.4F * oscillator->noise;
    }
    return 0;
}

static float held_level(const Instrument *instrument, int32_t age, int32_t held) {
    int32_t attack = instrument->attack_samples;
    if (age < attack) {
        return (float)age / (float)attack;
    }
    int32_t decay = instrument->decay_samples > 0 ? instrument->decay_samples : held - attack + 1;
    float left = dying((float)(age - attack) / (float)decay);
    return instrument->sustain + (1 - instrument->sustain) * left;
}

static float envelope(const Oscillator *oscillator) {
    const Instrument *instrument = oscillator->instrument;
    int32_t age = oscillator->age_samples;
    int32_t held = oscillator->note->held_samples;
    if (age < held) {
        return held_level(instrument, age, held);
    }
    return held_level(instrument, held, held) *
           dying((float)(age - held) / (float)instrument->release_samples);
}

static float drum_sample(Oscillator *oscillator) {
    const DrumKit *drum = &drums[oscillator->note->drum];
    const float flam_seconds = 0.011F;
    float seconds = seconds_of(oscillator);
    float flams = seconds / flam_seconds;
    float burst = flams < (float)drum->flams ? dying(flams - floorf(flams))
                                             : dying(seconds / drum->noise_seconds);
    float white = next_noise(oscillator);
    oscillator->noise += drum->noise_cut * (white - oscillator->noise);
    float sample = drum->noise_gain * burst * (white - oscillator->noise);
    if (seconds < drum->tone_seconds) {
        sample += drum->tone_gain * dying(seconds / drum->tone_seconds) * overtone(oscillator, 1);
    }
    return sample;
}

static float next_sample(Oscillator *oscillator) {
    if (oscillator->age_samples % SAMPLES_PER_TUNING == 0 || oscillator->turns_per_sample == 0) {
        tune(oscillator);
    }
    bool is_drum = oscillator->note->drum != DRUM_NONE;
    float sample =
        is_drum ? drum_sample(oscillator) : wave_sample(oscillator) * envelope(oscillator);
    oscillator->smoothed += oscillator->smoothing * (sample - oscillator->smoothed);
    oscillator->phase += oscillator->turns_per_sample;
    if (oscillator->phase >= 1) {
        oscillator->phase -= 1;
    }
    return oscillator->smoothed;
}

void oscillator_add(Oscillator *oscillator, Stereo *out, int32_t count) {
    for (int32_t i = 0; i < count && oscillator->age_samples < oscillator->length_samples; i++) {
        if (oscillator->age_samples >= 0) {
            float sample = next_sample(oscillator);
            out[i].left += sample * oscillator->gain.left;
            out[i].right += sample * oscillator->gain.right;
        }
        oscillator->age_samples++;
    }
}
