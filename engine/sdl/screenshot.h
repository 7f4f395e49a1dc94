// A draw list as pixels. Needs no display, and gives the same pixels whatever the graphics card.
#pragma once

#include "engine/view/draw.h"

// Returns the pixels row by row, all opaque, to be given back with free(). On failure it adds the
// reason to `why` and returns NULL. `art` may be NULL if the list has no images.
Color *screenshot_pixels(const DrawList *list, const Art *art, Point size_px, Buffer *why);

// Writes a PNG file. On failure it adds the reason to `why`.
bool screenshot_save(const DrawList *list, const Art *art, Point size_px, const char *path,
                     Buffer *why);
