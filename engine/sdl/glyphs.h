// The glyphs that have been drawn lately, kept in one texture so that text is drawn in one batch.
#pragma once

#include "engine/sdl/texture.h"
#include "engine/sdl/typeface.h"

typedef struct {
    FontGlyph key;   // Its `glyph` is NULL if the entry is free.
    SDL_Rect area;   // In the texture; empty if there is nothing to draw.
    Point offset_px; // Of its top left corner, from the pen on the baseline.
} CachedGlyph;

// A zeroed GlyphCache is empty.
typedef struct {
    Texture texture;
    CachedGlyph *entries; // A hash table.
    int32_t entry_count;
    Point next_px;
    int32_t shelf_height_px;
    ARRAY(OpenTypeface) faces;
} GlyphCache;

// The result lasts until the next call. Always pass the same renderer.
const CachedGlyph *glyph_cache_find(GlyphCache *cache, SDL_Renderer *renderer, FontGlyph glyph);

// Leaves it empty.
void glyph_cache_free(GlyphCache *cache);
