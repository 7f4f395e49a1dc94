// Finds the commands of an old script in a new one, as `diff` does.
#pragma once

#include <stdint.h>

// Sets `matches[i]` to the new position of old command `i`, or to NOT_FOUND if it is gone. Equal
// hashes are matched first. What is left between them counts as edited, and is matched by the bits
// of `kind_mask` where it can be, and then in order.
void align_commands(const uint64_t *old_hashes, int32_t old_count, const uint64_t *new_hashes,
                    int32_t new_count, uint64_t kind_mask, int32_t *matches);
