// The section `sprites`.
#pragma once

#include "engine/art/art.h"
#include "script/source/shape.h"

extern const Shape sprite_shape;

// Reads one definition, and returns the sprite's number. After a fault the sprite is there all the
// same, so that its uses draw no more errors.
int32_t assets_define_sprite(const Reader *reader, Art *art, const char *name, const Node *node);
