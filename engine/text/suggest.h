// "Did you mean": finds the known name that a wrong one was most likely meant to be.
#pragma once

#include "engine/containers/name_table.h"

#include <stdbool.h>

// Start with `{.wrong = name}`, offer every known name, then read `best`.
typedef struct {
    const char *wrong;
    const char *best; // NULL while nothing offered is near enough to be worth saying.
    int best_distance;
} Suggestion;

// Counts in code points. A swap of neighbours is one slip; letter case and width are less.
void suggest_offer(Suggestion *suggestion, const char *known);

// Offers each of a list that ends with NULL.
void suggest_offer_words(Suggestion *suggestion, const char *const *words);

// As suggest_offer(), for a name that the reference explains. `doc` must last, and may be NULL.
void suggest_offer_with(Suggestion *suggestion, const char *known, const char *doc);

// For completion, a tool puts this word where the cursor is. Whatever is offered in its place could
// stand there.
#define CURSOR_WORD "wolflingcursor"

// Whether offers are being collected, and the name holds that word.
bool is_cursor(const char *name);

// Each is what would follow the part of the wrong name that is before the cursor. A zeroed one is
// empty.
typedef struct {
    Arena arena;
    NameTable names;
    ARRAY(const char *) docs;
} Offers;

// Adds to `offers` from now on, or with NULL stops. For the main thread only.
void offers_collect(Offers *offers);

// Drops those collected so far, when it has become clear that few of them would do.
void offers_forget(void);
