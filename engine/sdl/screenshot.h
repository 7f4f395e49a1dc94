// A draw list as pixels. Needs no display, and gives the same pixels whatever the graphics card.
#pragma once

#include "engine/sdl/asset_cache.h"
#include "engine/view/draw.h"

// Draws frame after frame, and keeps their textures in between.
typedef struct Canvas Canvas;

// On failure it adds the reason to `why` and returns NULL. `assets` must outlive the canvas. It and
// `art` may be NULL if no list has images.
Canvas *canvas_new(const Art *art, AssetCache *assets, Point size_px, Buffer *why);

// Takes NULL too.
void canvas_free(Canvas *canvas);

// Returns the pixels row by row, all opaque, to be given back with free().
Color *canvas_draw(Canvas *canvas, const DrawList *list);

// Each makes a PNG file. On failure it adds the reason to `why`.
bool screenshot_encode(const DrawList *list, const Art *art, AssetCache *assets, Point size_px,
                       Buffer *png, Buffer *why);
bool screenshot_save(const DrawList *list, const Art *art, AssetCache *assets, Point size_px,
                     const char *path, Buffer *why);
