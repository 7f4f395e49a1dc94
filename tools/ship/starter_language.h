// The starters are kept once, in English. tools/starters/CODE.po gives their texts and comments in
// another language.
#pragma once

#include "script/source/po.h"

// A zeroed one leaves a starter as it is.
typedef struct {
    Arena arena;
    NameTable codes; // Of all the languages that the starters have, with English first.
    int32_t number;  // Among the `codes`.
    PoFile po;
} StarterLanguage;

// Takes the language that is nearest to `code`. If there is none, it takes English and returns
// false. Free the `arena` afterwards in either case.
bool starter_language_open(StarterLanguage *language, const char *code);

// Adds a starter's YAML, with each value and comment that the language has an entry for replaced.
// A comment's entry has the context "comment". Comments on lines of their own that follow each
// other are one entry.
void starter_translate(StarterLanguage *language, const char *yaml, Buffer *out);

// Adds `text` as a YAML text in double quotes.
void starter_add_quoted(Buffer *out, const char *text);
