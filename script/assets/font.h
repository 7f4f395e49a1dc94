// The section `fonts`.
#pragma once

#include "engine/art/art.h"
#include "script/source/shape.h"

extern const Shape font_shape;

// Reads one definition, and returns the font's number. After a fault it is the built-in font.
int32_t assets_define_font(const Reader *reader, Art *art, const char *name, const Node *node);
