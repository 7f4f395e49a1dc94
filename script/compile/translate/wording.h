// A text cut at its `${...}`, so that a translation's can be matched with its original's.
#pragma once

#include "engine/containers/array.h"

#include <stdbool.h>

typedef struct {
    const char *before;     // The text since the last one, with `$${` read as `${`.
    const char *written;    // From the `$` to the `}`.
    const char *expression; // Its tokens, in a form that spacing does not change.
    uint32_t offset;
    bool is_in_tag; // As in `<color=${tint}>`.
} Insertion;

typedef struct {
    ARRAY(Insertion) insertions;
    const char *ending;  // The text after the last.
    const char *outline; // The text, with a MARKUP_HOLE for each byte of an insertion.
} Wording;

// If a `${` has no `}` it returns false, and that is the last of the `insertions`.
bool wording_read(const char *text, Arena *arena, Wording *wording);

// Which of the original's insertions the translation's `index` stands for, or NOT_FOUND. Equal ones
// are paired in order, since each `${random(1, 6)}` has a value of its own.
int32_t wording_match(const Wording *original, const Wording *translation, int32_t index);
