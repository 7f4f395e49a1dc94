// Carries out draw lists with one of SDL's renderers.
#pragma once

#include "engine/sdl/asset_cache.h"
#include "engine/sdl/glyphs.h"
#include "engine/sdl/passes.h"
#include "engine/view/draw.h"

// Start with `{renderer, assets}`.
typedef struct {
    SDL_Renderer *renderer;
    AssetCache *assets; // Has the textures of images. May be NULL if none is drawn.
    GlyphCache glyphs;
    Passes passes;
} Painter;

// Clears the renderer's target, which is of `size_px`, to black and draws the list on it.
void painter_draw(Painter *painter, const DrawList *list, const Art *art, Point size_px);

// Frees all that was made, in the cache too. Call it before destroying the renderer.
void painter_forget(Painter *painter);
