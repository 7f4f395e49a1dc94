// Cuts the built-in outline font down to some of its glyphs.
#pragma once

#include "engine/containers/buffer.h"

#include <stdbool.h>

// Adds a TrueType file in which every glyph keeps its index, but only those of the characters that
// `is_wanted` have an outline. That has an item for each of `typeface_outline.glyphs`.
void font_subset(const bool *is_wanted, Buffer *out);
