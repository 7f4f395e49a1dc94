#include "script/assets/note_names.h"

#include "engine/audio/tune.h"
#include "engine/containers/memory.h"
#include "engine/text/utf8.h"

#include <string.h>

const char *const drum_names[] = {
    [DRUM_KICK] = "kick",   [DRUM_SNARE] = "snare",
    [DRUM_HAT] = "hat",     [DRUM_OPEN_HAT] = "open_hat",
    [DRUM_TOM] = "tom",     [DRUM_CLAP] = "clap",
    [DRUM_CRASH] = "crash", NULL,
};

static const struct {
    uint32_t letter;
    const char *kana;
    int32_t semitones;
} scale[] = {
    {'c', "ド", 0}, {'d', "レ", 2}, {'e', "ミ", 4},  {'f', "ファ", 5},
    {'g', "ソ", 7}, {'a', "ラ", 9}, {'b', "シ", 11},
};

// Returns what follows the letter, or NULL if there is none.
static const char *read_letter(const char *word, int32_t *semitones) {
    const char *after_first = word;
    uint32_t first = unicode_fold(utf8_next(&after_first));
    for (size_t i = 0; i < COUNT_OF(scale); i++) {
        size_t length = strlen(scale[i].kana);
        *semitones = scale[i].semitones;
        if (first == scale[i].letter) {
            return after_first;
        }
        if (strncmp(word, scale[i].kana, length) == 0) {
            return word + length;
        }
    }
    return NULL;
}

bool note_name_parse(const char *word, int32_t *octave, int32_t *pitch) {
    int32_t semitones = 0;
    const char *rest = read_letter(word, &semitones);
    if (!rest) {
        return false;
    }
    if (*rest == '#' || *rest == 'b') {
        semitones += *rest++ == '#' ? 1 : -1;
    }
    if (rest[0] >= '0' && rest[0] <= '9' && rest[1] == '\0') {
        *octave = *rest++ - '0';
    }
    *pitch = 12 * (*octave + 1) + semitones;
    return *rest == '\0';
}
