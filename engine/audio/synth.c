#include "engine/audio/synth.h"

#include <string.h>

enum { ECHO_COUNT = 3, OSCILLATORS_FOR_ECHOES = SYNTH_MAX_OSCILLATORS * 3 / 4 };

// Makes a tune about as loud as recorded music is.
static const float NOTE_GAIN = 0.26F;

static int32_t echo_count(const Instrument *instrument) {
    return instrument->echo > 0 ? ECHO_COUNT : 0;
}

int64_t tune_end_sample(const Tune *tune) {
    int64_t latest = 0;
    for (int32_t i = 0; i < tune->note_count; i++) {
        const Note *note = &tune->notes[i];
        const Instrument *instrument = &tune->instruments[note->instrument];
        int64_t end = (int64_t)note->start_sample + note_length_samples(note, instrument) +
                      (int64_t)echo_count(instrument) * instrument->echo_samples;
        latest = end > latest ? end : latest;
    }
    return latest;
}

// An echo is the note again, later and softer, from one side and then the other.
static void begin_note(Synth *synth, const Note *note) {
    const Instrument *instrument = &synth->tune->instruments[note->instrument];
    int32_t length = note_length_samples(note, instrument);
    int64_t age = synth->position - note->start_sample;
    float gain = note->gain * NOTE_GAIN;
    float pan = instrument->pan;
    for (int32_t echo = 0; echo <= echo_count(instrument); echo++) {
        int32_t room = echo == 0 ? SYNTH_MAX_OSCILLATORS : OSCILLATORS_FOR_ECHOES;
        if (age < length && synth->oscillator_count < room) {
            Stereo ears = pan_gains(pan);
            synth->oscillators[synth->oscillator_count++] = oscillator_start(
                note, instrument, (Stereo){gain * ears.left, gain * ears.right}, (int32_t)age);
        }
        age -= instrument->echo_samples;
        gain *= instrument->echo;
        pan = (instrument->pan + (echo % 2 == 0 ? 1.0F : -1.0F)) / 2;
    }
}

static void begin_due_notes(Synth *synth) {
    const Tune *tune = synth->tune;
    while (synth->next_note < tune->note_count &&
           tune->notes[synth->next_note].start_sample <= synth->position) {
        begin_note(synth, &tune->notes[synth->next_note++]);
    }
}

void synth_start(Synth *synth, const Tune *tune, int64_t position) {
    synth->tune = tune;
    synth->position = position;
    synth->next_note = 0;
    synth->oscillator_count = 0;
    begin_due_notes(synth);
}

void synth_jump(Synth *synth, int64_t position) {
    synth->position = position;
    synth->next_note = 0;
    while (synth->next_note < synth->tune->note_count &&
           synth->tune->notes[synth->next_note].start_sample < position) {
        synth->next_note++;
    }
}

static void add_oscillators(Synth *synth, Stereo *out, int32_t count) {
    int32_t kept = 0;
    for (int32_t i = 0; i < synth->oscillator_count; i++) {
        Oscillator *oscillator = &synth->oscillators[i];
        oscillator_add(oscillator, out, count);
        if (oscillator->age_samples < oscillator->length_samples) {
            synth->oscillators[kept++] = *oscillator;
        }
    }
    synth->oscillator_count = kept;
}

void synth_read(Synth *synth, Stereo *out, int32_t count) {
    memset(out, 0, (size_t)count * sizeof *out);
    while (count > 0) {
        begin_due_notes(synth);
        int32_t run = count;
        if (synth->next_note < synth->tune->note_count) {
            int64_t until_next =
                synth->tune->notes[synth->next_note].start_sample - synth->position;
            run = until_next < run ? (int32_t)until_next : run;
        }
        add_oscillators(synth, out, run);
        synth->position += run;
        out += run;
        count -= run;
    }
}
