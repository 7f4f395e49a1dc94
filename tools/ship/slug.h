// Names for files and ids, made from a title.
#pragma once

#include "engine/base/buffer.h"

// Adds the title's ASCII words in lower case, joined by `-`; or `fallback` if it has none.
void slug_add(Buffer *out, const char *title, const char *fallback);
