// One random edit of a document, checked against a model that shares no code with the library.
#pragma once

#include "engine/math/random.h"
#include "tools/rewrite/document.h"

typedef enum {
    EDIT_MADE,
    EDIT_UNTIDY, // It gave the right tree, but changed bytes that it should have left.
    EDIT_REFUSED,
    EDIT_WRONG,
} Outcome;

// Adds what was tried to `story`, and what came of it.
Outcome random_edit(Document *document, Random *random, Buffer *story);
