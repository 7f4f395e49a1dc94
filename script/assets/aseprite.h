// The JSON file that Aseprite exports beside a sprite sheet, as a hash or as an array.
#pragma once

#include "script/assets/sprite_cells.h"

bool aseprite_is_named(const char *path);

// Gives `source` a timed cell for each frame, and adds an animation to `presets` for each tag.
// Reports a fault at `path`, and returns false.
bool aseprite_read(const Reader *reader, Art *art, const Node *path, CellSource *source,
                   Presets *presets);
