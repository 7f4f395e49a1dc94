#include "script/assets/sound.h"

#include "engine/text/tr.h"
#include "script/assets/sound_font.h"
#include "script/assets/sound_keys.h"

#include <math.h>
#include <string.h>

static const char *const wave_names[] = {
    [WAVE_SQUARE] = "square", [WAVE_TRIANGLE] = "triangle",
    [WAVE_SAW] = "saw",       [WAVE_SINE] = "sine",
    [WAVE_ORGAN] = "organ",   [WAVE_BELL] = "bell",
    [WAVE_NOISE] = "noise",   NULL,
};

// clang-format off
#define TIMBRE_KEYS                                                                                \
    [TIMBRE_WAVE] = {"wave", KEY_WORD, "square", "The shape of the sound.", .words = wave_names},  \
    [TIMBRE_DUTY] = {"duty", KEY_REAL, "50", "Percent of a square wave that is high.",             \
                     .low = 1, .high = 99},                                                        \
    [TIMBRE_TRANSPOSE] = {"transpose", KEY_REAL, "0", "Semitones up or down, but not for drums.",  \
                          .low = -96, .high = 96},                                                 \
    [TIMBRE_PAN] = {"pan", KEY_REAL, "0", "From -100, left, to 100, right.",                       \
                    .low = -100, .high = 100},                                                     \
    [TIMBRE_ATTACK] = {"attack", KEY_REAL, "0.003", "Seconds in which a note swells.",             \
                       .high = 60},                                                                \
    [TIMBRE_DECAY] = {"decay", KEY_REAL, NULL,                                                     \
                      "Seconds in which it falls to `sustain`; by default the rest of the note.",  \
                      .high = 60},                                                                 \
    [TIMBRE_SUSTAIN] = {"sustain", KEY_REAL, "50", "Percent of its volume that a note keeps.",     \
                        .high = 100},                                                              \
    [TIMBRE_RELEASE] = {"release", KEY_REAL, "0.03", "Seconds that a note rings after its end.",   \
                        .high = 60},                                                               \
    [TIMBRE_GATE] = {"gate", KEY_REAL, "100", "Percent of its steps for which a note is held.",    \
                     .low = 1, .high = 100},                                                       \
    [TIMBRE_VIBRATO] = {"vibrato", KEY_REAL, "0", "Semitones that the pitch wobbles each way.",    \
                        .high = 24},                                                               \
    [TIMBRE_VIBRATO_SPEED] = {"vibrato_speed", KEY_REAL, "6", "Wobbles in a second.",              \
                              .high = 200},                                                        \
    [TIMBRE_MUFFLE] = {"muffle", KEY_REAL, "0", "Percent; more is darker and softer.",             \
                       .high = 100},                                                               \
    [TIMBRE_ECHO] = {"echo", KEY_REAL, "0", "How loud the echo is, in percent.", .high = 100},     \
    [TIMBRE_ECHO_STEPS] = {"echo_steps", KEY_REAL, "1.5", "How many steps late the echo is.",      \
                           .high = 64}
// clang-format on

static const Key voice_keys[VOICE_KEY_COUNT] = {
    TIMBRE_KEYS,
    [VOICE_NOTES] = {"notes", KEY_TEXT, NULL, "Such as `c4 e g - c5:2 .`.", .required = true},
    [VOICE_VOLUME] = {"volume", KEY_REAL, "100", "In percent.", .high = 400},
    [VOICE_REPEAT] = {"repeat", KEY_BOOL, "false", "Starts again until the longest voice ends."},
};

const Shape voice_shape = SHAPE("a voice", voice_keys);

static const Key sound_keys[SOUND_KEY_COUNT] = {
    TIMBRE_KEYS,
    [SOUND_NOTES] = {"notes", KEY_TEXT, NULL, "A single voice, such as `c4 e g - c5:2 .`."},
    [SOUND_VOICES] = {"voices", KEY_NAMED, NULL, "Voices that play together, by any names.",
                      .or_scalar = true, .shape = &voice_shape},
    [SOUND_PHRASES] = {"phrases", KEY_NAMED, NULL, "Notes by name, for the voices to use."},
    [SOUND_TEMPO] = {"tempo", KEY_REAL, "120", "Beats in a minute.", .low = 1, .high = 10000},
    [SOUND_STEPS] = {"steps", KEY_REAL, "2", "Steps in a beat.", .low = 0.25, .high = 96},
    [SOUND_SECONDS] = {"seconds", KEY_REAL, NULL,
                       "The length of all the notes, in place of `tempo` and `steps`.",
                       .low = 0.001, .high = 1800},
    [SOUND_BAR] = {"bar", KEY_REAL, NULL, "Steps in a bar, so that each `|` is checked.", .low = 1,
                   .high = 1000},
    [SOUND_FILE] = {"file", KEY_PATH, NULL, "A WAV, OGG Vorbis, MP3 or MIDI file."},
    [SOUND_SOUNDFONT] = {"soundfont", KEY_PATH, NULL,
                         "An SF2 or SF3 file with the instruments for this MIDI file alone."},
    [SOUND_VOLUME] = {"volume", KEY_REAL, "100", "In percent.", .high = 400},
    [SOUND_LOOP] = {"loop", KEY_BOOL, "true",
                    "Whether it starts again when it is played as music."},
    [SOUND_LOOP_START] = {"loop_start", KEY_REAL, NULL,
                          "Where the part that repeats starts: in samples of a file, or in steps.",
                          .high = INT32_MAX},
    [SOUND_LOOP_END] = {"loop_end", KEY_REAL, NULL, "Where the part that repeats ends.",
                        .high = INT32_MAX},
    [SOUND_TITLE] = TITLE_KEY,
    [SOUND_WAS] = WAS_KEY,
};

const Shape sound_shape = SHAPE("a sound", sound_keys);

// `c4 e g` where a path belongs is a likely slip.
static bool looks_like_notes(const Reader *reader, const Node *path) {
    return !strchr(path->text, '/') && !files_exist(reader->files, path->text) &&
           !strstr(path->text, ".wav") && !strstr(path->text, ".ogg") &&
           !strstr(path->text, ".mp3") && !strstr(path->text, ".mid");
}

static bool read_file(const Reader *reader, SoundBank *bank, const Node *path,
                      const Node *sound_font, Sound *sound) {
    if (!expect_scalar(reader, path, "file")) {
        return false;
    }
    SoundFile *sound_file = ARENA_NEW(&bank->arena, SoundFile, 1);
    FileReader *file = files_open_reader(reader->files, path->text, &bank->arena, &sound_file->file,
                                         reader->diag, path->span);
    if (!file) {
        if (looks_like_notes(reader, path)) {
            diag_note(reader->diag, "for notes, write `{notes: %s}`", path->text);
            diag_fix_word(reader->diag, path->text, "{notes: %s}", path->text);
        }
        return false;
    }
    Buffer why = {0};
    bool is_good = sound_file_describe(sound_file, file, bank->decoders, &why) ||
                   diag_error(reader->diag, "unplayable-sound", path->span,
                              "`%s` cannot be played: %s", path->text, buffer_text(&why));
    buffer_free(&why);
    file_close(file);
    if (is_good && sound_file->format->take_instruments) {
        sound_file->sound_font = assets_find_sound_font(reader, bank, sound_font, path);
    }
    if (is_good) {
        int64_t length = sound_file->length_samples;
        int64_t end = sound_file->loop_end > 0 ? int_min(sound_file->loop_end, length) : length;
        sound->sound_file = sound_file;
        sound->samples_per_second = sound_file->samples_per_second;
        sound->length_samples = length;
        sound->loop_start = sound_file->loop_start < end ? sound_file->loop_start : 0;
        sound->loop_end = end;
    }
    return is_good;
}

static void read_loop_point(const Reader *reader, Entry entry, double unit_samples,
                            const Sound *sound, int64_t *point) {
    if (!entry.value) {
        return;
    }
    double units = entry_real(reader, entry);
    if (sound->sound_file && units != floor(units)) {
        diag_error(reader->diag, "bad-loop-point", entry.value->span,
                   "a file's loop is in samples, not seconds");
        diag_note(reader->diag, "for that many seconds, write `%.0f`",
                  units * sound->samples_per_second);
        return;
    }
    *point = llround(fmin(units * unit_samples, INT32_MAX));
}

static void read_loop(const Reader *reader, const Entry *entries, double unit_samples,
                      Sound *sound) {
    Entry start = entries[SOUND_LOOP_START];
    Entry end = entries[SOUND_LOOP_END];
    const Node *blame = start.value ? start.value : end.value;
    int64_t length = sound->tune ? sound->loop_end : sound->length_samples;
    read_loop_point(reader, start, unit_samples, sound, &sound->loop_start);
    read_loop_point(reader, end, unit_samples, sound, &sound->loop_end);
    if (end.value && sound->loop_end > length) {
        diag_error(reader->diag, "bad-loop-point", end.value->span,
                   sound->tune ? TR_LATER("`loop_end` is past the sound's %.9g steps")
                               : TR_LATER("`loop_end` is past the sound's %.9g samples"),
                   round(100 * (double)length / unit_samples) / 100);
    } else if (blame && sound->loop_start >= sound->loop_end) {
        diag_error(reader->diag, "bad-loop-point", blame->span,
                   sound->tune
                       ? TR_LATER("a loop must start before it ends, which is after %.9g steps")
                       : TR_LATER("a loop must start before it ends, which is after %.9g samples"),
                   round(100 * (double)sound->loop_end / unit_samples) / 100);
    }
}

// The keys stand in for the file's tags, so there is nothing to say if either is given.
static void warn_of_file_loop(const Reader *reader, const Entry *entries, const Node *path,
                              const Sound *sound) {
    const SoundFile *sound_file = sound->sound_file;
    if (!path || !sound_file || !sound->loops || entries[SOUND_LOOP_START].value ||
        entries[SOUND_LOOP_END].value) {
        return;
    }
    if (sound_file->has_unreadable_loop) {
        diag_warning(reader->diag, "unusable-loop", path->span,
                     "`%s` has a loop tag that is neither a count of samples nor a time",
                     path->text);
    } else if (sound_file->loop_start >= sound->loop_end) {
        diag_warning(reader->diag, "unusable-loop", path->span,
                     "the loop in `%s` does not start before it ends", path->text);
    } else {
        return;
    }
    diag_note(reader->diag, "give the loop in samples, as in `{file: %s, loop_start: 0}`",
              path->text);
}

static void refuse_keys_of_notes(const Reader *reader, const Entry *entries) {
    for (int32_t key = 0; key < SOUND_FILE; key++) {
        if (entries[key].value) {
            diag_error(reader->diag, "conflicting-keys", entries[key].name->span,
                       "a sound that has a `file` cannot have `%s`", entries[key].key->name);
        }
    }
}

int32_t assets_define_sound(const Reader *reader, SoundBank *bank, const char *name,
                            const Node *node) {
    bool is_path = !node_is_empty(node) && node->kind == NODE_SCALAR;
    int32_t errors_before = reader->diag->error_count;
    Entry entries[SOUND_KEY_COUNT];
    shape_read(reader, is_path ? NULL : node, &sound_shape, entries);
    const Node *path = is_path ? node : entries[SOUND_FILE].value;

    Sound sound = {.samples_per_second = SAMPLES_PER_SECOND};
    double unit_samples = 0;
    if (path) {
        refuse_keys_of_notes(reader, entries);
        unit_samples =
            read_file(reader, bank, path, entries[SOUND_SOUNDFONT].value, &sound) ? 1 : 0;
    } else if (entries[SOUND_NOTES].value || entries[SOUND_VOICES].value) {
        unit_samples = assets_read_tune(reader, &bank->arena, entries, &sound);
    } else if (reader->diag->error_count == errors_before) {
        diag_error(reader->diag, "missing-key", node->span,
                   "a sound needs a `file`, `notes` or `voices`");
    }
    sound.gain = (float)(entry_real(reader, entries[SOUND_VOLUME]) / 100);
    sound.loops = entry_bool(reader, entries[SOUND_LOOP]);
    if (unit_samples > 0) {
        if (entries[SOUND_SOUNDFONT].value &&
            !(sound.sound_file && sound.sound_file->format->take_instruments)) {
            diag_error(reader->diag, "conflicting-keys", entries[SOUND_SOUNDFONT].name->span,
                       "only a MIDI file can have a `soundfont`");
        }
        warn_of_file_loop(reader, entries, path, &sound);
        read_loop(reader, entries, unit_samples, &sound);
    }
    return sound_bank_put(bank, name, sound);
}
