// The reason that a failed edit gives.
#pragma once

#include "engine/containers/buffer.h"

#include <stdbool.h>

// Translates the format, and puts the sentence in place of what `why` held. `why` may be NULL.
// Returns false, for `return refuse_edit(...)`.
bool refuse_edit(Buffer *why, const char *format, ...) PRINTF_LIKE(2, 3);
