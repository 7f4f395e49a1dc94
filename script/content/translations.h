// What a game's texts are in each of its languages.
#pragma once

#include "engine/base/buffer.h"
#include "engine/base/name_table.h"

#include <stdbool.h>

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

// Whether `code` has the form of "ja", "pt_BR" or "zh-Hans". If not, it adds a cure to `why`.
bool language_code_is_valid(const char *code, Buffer *why);

// Whether two codes differ at most by region or script, as "pt" does from "pt_BR".
bool language_is(const char *code, const char *other);

// The language that has this code; failing that, the first that language_is() it; or NOT_FOUND.
int32_t language_nearest(const NameTable *languages, const char *code);

// What its speakers call the language, such as "日本語"; or else `code` itself.
const char *language_own_name(const char *code);
