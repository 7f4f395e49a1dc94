// Reals as text.
#pragma once

#include "engine/containers/buffer.h"

// Adds the shortest form that reads back as the same real, with at least one decimal.
void real_format(double real, Buffer *out);
