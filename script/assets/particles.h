// The section `particles`. Read it after `sprites`.
#pragma once

#include "engine/art/art.h"
#include "script/source/shape.h"

extern const Shape particles_shape;

void assets_define_particles(const Reader *reader, Art *art, const char *name, const Node *node);

// The particles that a key names. NO_PARTICLES if it is left out or `none`, or after a report.
int32_t assets_find_particles(const Reader *reader, const Art *art, Entry entry);
