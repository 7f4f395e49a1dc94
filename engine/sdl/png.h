// Keeps libpng quiet. It prints its complaints to standard error, about the colour profiles in many
// good files too, and SDL2_image gives no way to stop it.
#pragma once

#include "engine/base/files.h"

bool png_is(Bytes file);

// Adds the file to `out` without the chunks that do not affect its pixels. Returns NULL, or else
// how the file is damaged.
const char *png_strip(Bytes file, Buffer *out);
