// Text that looks like markup but is shown as it is written: WOLF RPG Editor's `\c[2]`, or a tag in
// full-width characters. A game may mean it so, which is why it gets only a warning.
#pragma once

#include "engine/diagnostics/diagnostic.h"

#define LOOKALIKE_WARNING "not-a-tag"

enum { LOOKALIKE_MAX_LETTERS = 64 };

typedef struct {
    uint32_t offset; // In bytes.
    uint32_t length;
    const char *cure; // Translated, for a code of WOLF's. NULL for a tag.
    char half_width[LOOKALIKE_MAX_LETTERS * 4 + 1];
} Lookalike;

// Finds the first in `text`. Returns false if there is none.
bool lookalike_find(const char *text, Lookalike *found);

// `text` is the one that it was found in.
void lookalike_warn(Diagnostics *diag, Span span, const char *text, const Lookalike *found);
