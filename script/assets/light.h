// The section `lights`.
#pragma once

#include "engine/art/art.h"
#include "script/source/shape.h"

extern const Shape light_shape;

void assets_define_light(const Reader *reader, Art *art, const char *name, const Node *node);

// The light that a key names. NO_LIGHT if it is left out or `none`, or after a report.
int32_t assets_find_light(const Reader *reader, const Art *art, Entry entry);
