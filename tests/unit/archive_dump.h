// Shows a snapshot as text, so that a test can say where two differ.
#pragma once

#include "engine/containers/buffer.h"

// Adds the snapshot to `out` as indented text.
void archive_dump(const void *bytes, size_t length, Buffer *out);
