// Names for files and ids, made from a title.
#pragma once

#include "engine/containers/buffer.h"

typedef enum { SLUG_ASCII, SLUG_ANY_SCRIPT } SlugLetters;

// Adds the title's words, joined by `-` and with A to Z in lower case; or `fallback` if it has
// none.
void slug_add(Buffer *out, const char *title, SlugLetters letters, const char *fallback);
