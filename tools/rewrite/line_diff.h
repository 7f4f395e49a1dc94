// Finds the lines of an old file in a new one, as `diff` does.
#pragma once

#include <stdint.h>

// Sets `matches[i]` to the new position of old line `i`, or to NOT_FOUND if it is gone. Equal
// hashes are matched first. What is left between them counts as edited, and is matched in order.
void line_diff(const uint64_t *old_hashes, int32_t old_count, const uint64_t *new_hashes,
               int32_t new_count, int32_t *matches);
