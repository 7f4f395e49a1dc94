// What a game's texts are in each of its languages.
#pragma once

#include "engine/containers/name_table.h"

// The first language is the one that the game is written in.
enum { SOURCE_LANGUAGE = 0 };

// Some text, and then one of the values that the original inserts; or NOT_FOUND, in the last piece.
typedef struct {
    const char *text;
    int32_t value;
} Piece;

// One text: its pieces in each language. A language without a translation has the original's.
typedef const Piece *const *Phrase;

typedef struct {
    NameTable languages;   // Their codes, such as "ja".
    ARRAY(Phrase) phrases; // Of texts in scripts. Only those that have a translation are here.

    // Texts that are kept as values are looked up by what they say. Each is a single piece.
    NameTable data_texts;
    ARRAY(Phrase) data_phrases;
} Translations;

// The translation of a text that is kept as a value, or else `text` itself.
const char *translated_data(const Translations *translations, int32_t language, const char *text);
