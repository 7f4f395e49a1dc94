// What a game's texts are in each of its languages.
#pragma once

#include "engine/containers/name_table.h"
#include "script/source/plural_rule.h"

// The first language is the one that the game is written in.
enum { SOURCE_LANGUAGE = 0 };

// Some text, and then one of the values that the original inserts; or NOT_FOUND, in the last piece.
// In a text with plural forms, the count is one more value after the rest.
typedef struct {
    const char *text;
    int32_t value;
} Piece;

// One text in one language.
typedef struct {
    const Piece *const *forms;
    PluralRule rule; // Chooses among the `forms`. With no rule there is one.
} Translation;

// One text: what it is in each language. A language without a translation has the original's.
typedef const Translation *Phrase;

typedef struct {
    NameTable languages;   // Their codes, such as "ja".
    ARRAY(Phrase) phrases; // Of texts in scripts. Only those with a translation or plural forms.

    // Texts that are kept as values are looked up by what they say. Each is a single piece.
    NameTable data_texts;
    ARRAY(Phrase) data_phrases;
} Translations;

// The words of a translation that is a single piece.
static inline const char *translation_text(Translation translation) {
    return translation.forms[0]->text;
}

// The translation of a text that is kept as a value, or else `text` itself.
const char *translated_data(const Translations *translations, int32_t language, const char *text);
