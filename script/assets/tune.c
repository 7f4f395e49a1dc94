// A sound that is written as notes: its voices, their instruments, and its tempo.
#include "engine/audio/synth.h"
#include "script/assets/score.h"
#include "script/assets/sound_keys.h"

#include <math.h>
#include <string.h>

enum { MAX_VOICES = 16, MAX_MINUTES = 30, MIN_RELEASE_SAMPLES = 64 };

typedef struct {
    Entry entries[VOICE_KEY_COUNT];
    double length_steps;
} Voice;

typedef struct {
    const Reader *reader;
    const Entry *entries;
    Score score;
    Voice voices[MAX_VOICES];
    int32_t voice_count;
    double length_steps;
    double step_samples;
} Arranger;

// `node` is the voice's mapping, or its notes alone.
static void add_voice(Arranger *arranger, const Node *node) {
    Entry *entries = arranger->voices[arranger->voice_count++].entries;
    if (node->kind == NODE_MAPPING) {
        shape_read(arranger->reader, node, &voice_shape, entries);
    } else {
        for (int32_t key = 0; key < VOICE_KEY_COUNT; key++) {
            entries[key] = (Entry){&voice_shape.keys[key]};
        }
        entries[VOICE_NOTES].value = node;
    }
    for (int32_t key = 0; key < TIMBRE_KEY_COUNT; key++) {
        entries[key] = entries[key].value ? entries[key] : arranger->entries[key];
    }
}

static bool gather_voices(Arranger *arranger) {
    const Reader *reader = arranger->reader;
    Entry notes = arranger->entries[SOUND_NOTES];
    Entry voices = arranger->entries[SOUND_VOICES];
    if (notes.value && voices.value) {
        return diag_error(reader->diag, "conflicting-keys", notes.name->span,
                          "a sound has `notes` or `voices`, not both");
    }
    if (notes.value) {
        if (!expect_scalar(reader, notes.value, "notes")) {
            return false;
        }
        add_voice(arranger, notes.value);
        return true;
    }
    int32_t errors_before = reader->diag->error_count;
    PairList pairs = entry_pairs(reader, voices);
    if (reader->diag->error_count > errors_before) {
        return false;
    }
    if (pairs.count == 0 || pairs.count > MAX_VOICES) {
        return diag_error(reader->diag, "voice-count", voices.name->span,
                          "a sound has from 1 to %d voices", MAX_VOICES);
    }
    for (int32_t i = 0; i < pairs.count; i++) {
        add_voice(arranger, pairs.items[i].value);
    }
    return true;
}

static bool read_voice(Arranger *arranger, int32_t index) {
    Score *score = &arranger->score;
    Voice *voice = &arranger->voices[index];
    const Node *text = voice->entries[VOICE_NOTES].value;
    return text && score_read(score, text, &voice->length_steps);
}

// A voice that repeats needs the length of the longest, so all are read once just for that.
static bool measure_voices(Arranger *arranger) {
    bool is_good = true;
    for (int32_t i = 0; i < arranger->voice_count; i++) {
        is_good &= read_voice(arranger, i);
        arranger->length_steps = fmax(arranger->length_steps, arranger->voices[i].length_steps);
        arranger->score.notes.count = 0;
    }
    return is_good;
}

static bool read_tempo(Arranger *arranger) {
    const Reader *reader = arranger->reader;
    const Entry *entries = arranger->entries;
    Entry seconds = entries[SOUND_SECONDS];
    if (seconds.value && (entries[SOUND_TEMPO].value || entries[SOUND_STEPS].value)) {
        return diag_error(
            reader->diag, "conflicting-keys", seconds.name->span,
            "`seconds` stands in place of `tempo` and `steps`: give one or the other");
    }
    double steps_per_minute =
        entry_real(reader, entries[SOUND_TEMPO]) * entry_real(reader, entries[SOUND_STEPS]);
    double step_seconds = seconds.value ? entry_real(reader, seconds) / arranger->length_steps
                                        : 60 / steps_per_minute;
    arranger->step_samples = step_seconds * SAMPLES_PER_SECOND;
    if (step_seconds * arranger->length_steps > MAX_MINUTES * 60 + 1) {
        Entry blame = entries[SOUND_NOTES].value ? entries[SOUND_NOTES] : entries[SOUND_VOICES];
        return diag_error(reader->diag, "sound-too-long", blame.name->span,
                          "a sound can last at most %d minutes", MAX_MINUTES);
    }
    return true;
}

static float read_share(const Reader *reader, Entry percent) {
    return (float)(entry_real(reader, percent) / 100);
}

static int32_t read_samples(const Reader *reader, Entry seconds) {
    return (int32_t)lround(entry_real(reader, seconds) * SAMPLES_PER_SECOND);
}

static Instrument read_instrument(const Arranger *arranger, const Entry *entries) {
    const Reader *reader = arranger->reader;
    Entry decay = entries[TIMBRE_DECAY];
    double echo_samples = entry_real(reader, entries[TIMBRE_ECHO_STEPS]) * arranger->step_samples;
    return (Instrument){
        .wave = (Wave)entry_word(reader, entries[TIMBRE_WAVE]),
        .duty = read_share(reader, entries[TIMBRE_DUTY]),
        .pan = read_share(reader, entries[TIMBRE_PAN]),
        .attack_samples = read_samples(reader, entries[TIMBRE_ATTACK]),
        .decay_samples = decay.value ? (int32_t)int_max(read_samples(reader, decay), 1) : 0,
        .sustain = read_share(reader, entries[TIMBRE_SUSTAIN]),
        .release_samples = // A note that stopped dead would click.
        (int32_t)int_max(read_samples(reader, entries[TIMBRE_RELEASE]), MIN_RELEASE_SAMPLES),
        .vibrato_semitones = (float)entry_real(reader, entries[TIMBRE_VIBRATO]),
        .vibrato_hz = (float)entry_real(reader, entries[TIMBRE_VIBRATO_SPEED]),
        .muffle = read_share(reader, entries[TIMBRE_MUFFLE]),
        .echo = read_share(reader, entries[TIMBRE_ECHO]),
        .echo_samples = (int32_t)fmin(echo_samples, 60.0 * SAMPLES_PER_SECOND),
    };
}

// Turns the steps of a voice's notes into samples, and drops what a repeat took past the end.
static void finish_notes(Arranger *arranger, int32_t index, int32_t first) {
    const Reader *reader = arranger->reader;
    const Entry *entries = arranger->voices[index].entries;
    Score *score = &arranger->score;

    // Voices share one loudness, so that an effect of one voice is heard over a tune of many.
    float gain = read_share(reader, entries[VOICE_VOLUME]) / sqrtf((float)arranger->voice_count);
    float gate = read_share(reader, entries[TIMBRE_GATE]);
    float transpose = (float)entry_real(reader, entries[TIMBRE_TRANSPOSE]);
    while (score->notes.count > first &&
           ARRAY_LAST(&score->notes).start > arranger->length_steps - STEP_TOLERANCE) {
        score->notes.count--;
    }
    for (int32_t i = first; i < score->notes.count; i++) {
        ScoreNote *written = &score->notes.items[i];
        Note *note = &written->note;
        double steps = fmin(written->length, arranger->length_steps - written->start);
        note->start_sample = (int32_t)lround(written->start * arranger->step_samples);
        note->held_samples = (int32_t)int_max(lround(steps * gate * arranger->step_samples), 1);
        note->gain *= gain;
        note->instrument = (int16_t)index;
        for (int32_t p = 0; note->drum == DRUM_NONE && p < note->pitch_count; p++) {
            note->pitches[p] += transpose;
        }
    }
}

static bool play_voice(Arranger *arranger, int32_t index) {
    Score *score = &arranger->score;
    const Voice *voice = &arranger->voices[index];
    int32_t first = score->notes.count;
    if (!read_voice(arranger, index)) {
        return false;
    }
    if (entry_bool(arranger->reader, voice->entries[VOICE_REPEAT])) {
        double times = ceil(arranger->length_steps / voice->length_steps - STEP_TOLERANCE);
        Span blame = voice->entries[VOICE_REPEAT].value->span;
        if (!score_repeat(score, first, voice->length_steps, times, blame)) {
            return false;
        }
    }
    finish_notes(arranger, index, first);
    return true;
}

// Notes that start together are put in some order that is the same on every platform.
static int compare_notes(const void *a, const void *b) {
    int32_t first = ((const Note *)a)->start_sample;
    int32_t second = ((const Note *)b)->start_sample;
    return first != second ? (first > second) - (first < second) : memcmp(a, b, sizeof(Note));
}

static const Tune *make_tune(const Arranger *arranger, Arena *arena) {
    const Score *score = &arranger->score;
    Instrument *instruments = ARENA_NEW(arena, Instrument, arranger->voice_count);
    for (int32_t i = 0; i < arranger->voice_count; i++) {
        instruments[i] = read_instrument(arranger, arranger->voices[i].entries);
    }
    Note *notes = ARENA_NEW(arena, Note, score->notes.count);
    for (int32_t i = 0; i < score->notes.count; i++) {
        notes[i] = score->notes.items[i].note;
    }
    qsort(notes, (size_t)score->notes.count, sizeof *notes, compare_notes);
    return arena_copy(arena, &(Tune){instruments, notes, score->notes.count}, 1, sizeof(Tune));
}

double assets_read_tune(const Reader *reader, Arena *arena, const Entry *entries, Sound *sound) {
    Entry bar = entries[SOUND_BAR];
    Arranger arranger = {reader, entries};
    arranger.score = (Score){reader, entry_pairs(reader, entries[SOUND_PHRASES]),
                             bar.value ? entry_real(reader, bar) : 0};
    bool is_good = score_check_phrases(&arranger.score);
    is_good &= gather_voices(&arranger) && measure_voices(&arranger) && read_tempo(&arranger);
    for (int32_t i = 0; is_good && i < arranger.voice_count; i++) {
        is_good = play_voice(&arranger, i);
    }
    const Tune *tune = make_tune(&arranger, arena);
    ARRAY_FREE(&arranger.score.notes);
    if (!is_good) {
        return 0;
    }
    sound->tune = tune;
    sound->loop_end = int_max(lround(arranger.length_steps * arranger.step_samples), 1);
    sound->length_samples = int_max(sound->loop_end, tune_end_sample(tune));
    return arranger.step_samples;
}
