#include "engine/audio/sampler.h"

#include "engine/audio/tune.h"
#include "engine/containers/memory.h"

enum { LOOP_ALWAYS = 1, LOOP_WHILE_HELD = 3, COARSE_POINTS = 32768 };

// A drum's key is often let go in the instant that it is struck.
enum { LEAST_HELD_SAMPLES = SAMPLES_PER_SECOND / 100 };

// What a volume envelope's level of 0 stands for, in tenths of a decibel; and the level at which a
// note can no longer be heard.
static const float SILENCE = 960;
static const float QUIET_LEVEL = 0.25F;

static const float CUT_SECONDS = 0.016F;
static const float HZ_AT_NO_CENTS = 8.176F;

static float setting(const Layer *layer, int32_t generator, int32_t low, int32_t high) {
    return (float)int_clamp(layer->settings[generator], low, high);
}

static float cents_ratio(float cents) {
    return exp2f(cents / 1200);
}

static float gain_of(float attenuation) {
    return exp2f(attenuation * (-3.321928F / 200));
}

static float seconds_of(int64_t cents) {
    return cents_ratio((float)int_clamp(cents, -12000, 8000));
}

static Envelope envelope_of(const Layer *layer, Generator first, int32_t key) {
    const int32_t *settings = layer->settings + first;
    int64_t keys_below_c = 60 - key;
    return (Envelope){
        seconds_of(settings[ENVELOPE_DELAY]),
        seconds_of(settings[ENVELOPE_ATTACK]),
        seconds_of(settings[ENVELOPE_HOLD] + keys_below_c * settings[ENVELOPE_KEY_TO_HOLD]),
        seconds_of(settings[ENVELOPE_DECAY] + keys_below_c * settings[ENVELOPE_KEY_TO_DECAY]),
        1 - (float)int_clamp(settings[ENVELOPE_SUSTAIN], 0, 1000) / 1000,
        fmaxf(seconds_of(settings[ENVELOPE_RELEASE]), CUT_SECONDS),
    };
}

// Returns the level, and gives in `swell` how much of the attack is done.
static float envelope_at(const Envelope *envelope, float age, float held, float *swell) {
    float since_delay = fminf(age, held) - envelope->delay;
    float decayed = fmaxf(0, since_delay - envelope->attack - envelope->hold) / envelope->decay;
    float released = fmaxf(0, age - held) / envelope->release;
    *swell = fminf(fmaxf(since_delay / envelope->attack, 0), 1);
    return fmaxf(0, fmaxf(1 - decayed, envelope->sustain) - released);
}

// A triangle wave, which rises from 0 once its delay is over.
static float oscillation(const Layer *layer, Generator first, float age) {
    float hz = HZ_AT_NO_CENTS * cents_ratio(setting(layer, (int32_t)first + 1, -16000, 4500));
    float turns = fmaxf(0, age - seconds_of(layer->settings[first])) * hz + 0.25F;
    return 1 - 4 * fabsf(turns - floorf(turns) - 0.5F);
}

static int32_t point_of(const Layer *layer, int64_t base, Generator fine, Generator coarse,
                        int32_t count) {
    int64_t offset = layer->settings[fine] + (int64_t)layer->settings[coarse] * COARSE_POINTS;
    return (int32_t)int_clamp(base + offset, 0, count);
}

Sampler sampler_start(const Layer *layer, Recording recording, const RecordingPoints *points,
                      int32_t key, int64_t held_samples) {
    const int32_t *settings = layer->settings;
    int32_t count = points->count;
    int32_t root = settings[GEN_ROOT_KEY] >= 0 ? settings[GEN_ROOT_KEY] : recording.key;
    key = settings[GEN_FIXED_KEY] >= 0 ? settings[GEN_FIXED_KEY] : key;
    return (Sampler){
        .layer = *layer,
        .points = points->items,
        .end = point_of(layer, count, GEN_END, GEN_END_COARSE, count),
        .loop_start =
            point_of(layer, recording.loop_start, GEN_LOOP_START, GEN_LOOP_START_COARSE, count),
        .loop_end = point_of(layer, recording.loop_end, GEN_LOOP_END, GEN_LOOP_END_COARSE, count),
        .position = point_of(layer, 0, GEN_START, GEN_START_COARSE, count),
        .step = (double)recording.points_per_second / SAMPLES_PER_SECOND,
        .pitch_cents = (float)(key - root) * setting(layer, GEN_CENTS_PER_KEY, 0, 1200) +
                       100 * setting(layer, GEN_SEMITONES, -120, 120) +
                       (float)(settings[GEN_CENTS] + recording.tuning_cents),
        .volume = envelope_of(layer, GEN_VOLUME, key),
        .sweep = envelope_of(layer, GEN_SWEEP, key),
        .held_samples = int_max(held_samples, LEAST_HELD_SAMPLES),
    };
}

void sampler_release(Sampler *sampler) {
    sampler->held_samples = int_min(sampler->held_samples, sampler->age_samples);
}

void sampler_cut(Sampler *sampler) {
    sampler_release(sampler);
    sampler->volume.release = CUT_SECONDS;
}

// Reads the recording, `step` points to a sample. Past its end there is silence.
static void read_points(Sampler *sampler, double step, float *out, int32_t count) {
    int32_t mode = sampler->layer.settings[GEN_LOOP_MODE] & 3;
    bool is_held = sampler->age_samples < sampler->held_samples;
    bool loops = (mode == LOOP_ALWAYS || (mode == LOOP_WHILE_HELD && is_held)) &&
                 sampler->loop_end > sampler->loop_start;
    int32_t end = loops ? sampler->loop_end : sampler->end;
    const int16_t *points = sampler->points;
    float after_end = loops ? (float)points[sampler->loop_start] : 0;
    double position = sampler->position;
    for (int32_t i = 0; i < count; i++) {
        if (position >= end && loops) {
            position = sampler->loop_start + fmod(position - end, end - sampler->loop_start);
        }
        if (position >= end) {
            sampler->has_ended = !loops;
            out[i] = 0;
            continue;
        }
        int32_t index = (int32_t)position;
        float before = points[index];
        float after = index + 1 < end ? (float)points[index + 1] : after_end;
        out[i] = before + (after - before) * (float)(position - index);
        position += step;
    }
    sampler->position = position;
}

// A state-variable low-pass filter, which stays stable however quickly its cutoff moves.
static void filter(Sampler *sampler, float cutoff_cents, float *samples, int32_t count) {
    float resonance = setting(&sampler->layer, GEN_RESONANCE, 0, 960);
    float hz = HZ_AT_NO_CENTS * cents_ratio(fminf(fmaxf(cutoff_cents, 1500), 13500));
    float g = tanf(3.1415927F * hz / SAMPLES_PER_SECOND);
    float damping = 1.4142135F * gain_of(resonance);
    float scale = 1 / (1 + g * (g + damping));
    float gain = gain_of(resonance / 2); // The specification lowers the whole by half of the peak.
    float band_state = sampler->filter[0];
    float low_state = sampler->filter[1];
    for (int32_t i = 0; i < count; i++) {
        float band = scale * (band_state + g * (samples[i] - low_state));
        float low = low_state + g * band;
        band_state = 2 * band - band_state;
        low_state = 2 * low - low_state;
        samples[i] = low * gain;
    }
    // Numbers that are nearly zero would slow the processor.
    sampler->filter[0] = fabsf(band_state) > 1e-10F ? band_state : 0;
    sampler->filter[1] = fabsf(low_state) > 1e-10F ? low_state : 0;
}

static void mix(Sampler *sampler, Stereo target, const float *samples, Stereo *out, int32_t count) {
    Stereo gains = sampler->gains;
    Stereo slope = {(target.left - gains.left) / (float)count,
                    (target.right - gains.right) / (float)count};
    for (int32_t i = 0; i < count; i++) {
        gains.left += slope.left;
        gains.right += slope.right;
        out[i].left += samples[i] * gains.left;
        out[i].right += samples[i] * gains.right;
    }
    sampler->gains = target;
}

void sampler_add(Sampler *sampler, Expression expression, Stereo *out, int32_t count) {
    const Layer *layer = &sampler->layer;
    const int32_t *settings = layer->settings;
    sampler->age_samples += count;
    float age = (float)sampler->age_samples / SAMPLES_PER_SECOND;
    float held = (float)sampler->held_samples / SAMPLES_PER_SECOND;
    if (age < sampler->volume.delay) {
        sampler->has_ended = age > held;
        return;
    }
    float swell = 0;
    float sweep = envelope_at(&sampler->sweep, age, held, &swell);
    sweep *= swell;
    float level = envelope_at(&sampler->volume, age, held, &swell);
    float wobble = oscillation(layer, GEN_WOBBLE, age);
    float vibrato_cents = (float)settings[GEN_VIBRATO_TO_PITCH] + expression.vibrato_cents;

    float samples[SAMPLER_BLOCK_SAMPLES];
    float cents = sampler->pitch_cents + expression.pitch_cents +
                  sweep * (float)settings[GEN_SWEEP_TO_PITCH] +
                  wobble * (float)settings[GEN_WOBBLE_TO_PITCH] +
                  oscillation(layer, GEN_VIBRATO, age) * vibrato_cents;
    read_points(sampler, sampler->step * cents_ratio(fminf(cents, 12000)), samples, count);
    filter(sampler,
           (float)settings[GEN_CUTOFF] + sweep * (float)settings[GEN_SWEEP_TO_CUTOFF] +
               wobble * (float)settings[GEN_WOBBLE_TO_CUTOFF],
           samples, count);

    sampler->has_ended |= level < QUIET_LEVEL;
    float attenuation = setting(layer, GEN_ATTENUATION, 0, 1440) + (1 - level) * SILENCE -
                        wobble * setting(layer, GEN_WOBBLE_TO_VOLUME, -240, 240);
    float gain = expression.gain * swell * gain_of(attenuation) / 32768;
    float pan = fminf(fmaxf(expression.pan + setting(layer, GEN_PAN, -500, 500) / 500, -1), 1);
    Stereo gains = {gain * sine_of_turns((1 - pan) / 8), gain * sine_of_turns((1 + pan) / 8)};
    mix(sampler, gains, samples, out, count);
}
