// The section `skins`. Read it after `fonts` and `palettes`.
#pragma once

#include "engine/art/art.h"
#include "script/source/shape.h"

extern const Shape skin_shape;

// Reads one definition, and returns the skin's number. What it leaves out is as in the built-in
// one.
int32_t assets_define_skin(const Reader *reader, Art *art, const char *name, const Node *node);
