// Two sets of changes to one YAML file, brought together by lines.
#pragma once

#include "engine/files/files.h"

// Adds `theirs` to `out`, with what `ours` has changed in `base`, saved as `theirs` is. Where the
// two collide, `theirs` stays, and the result is the line of it at which they first do. Else it is
// 0.
int32_t merge_files(Bytes base, Bytes ours, Bytes theirs, Buffer *out);
