// The words that stand for notes and drums.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// In the order of Drum; ends with NULL.
extern const char *const drum_names[];

// Reads `c`, `F#5`, `bb3` or `ファ#5` as a pitch. A word with no octave has `*octave`, and one with
// an octave changes it. False if the word is not a note.
bool note_name_parse(const char *word, int32_t *octave, int32_t *pitch);
