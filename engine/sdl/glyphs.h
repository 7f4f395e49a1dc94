// The glyphs that have been drawn lately, kept in one texture so that text is drawn in one batch.
#pragma once

#include "engine/sdl/formats.h"
#include "engine/sdl/texture.h"

typedef struct {
    const Glyph *glyph; // NULL if the entry is free.
    SDL_Rect area;      // In the texture; empty if there is nothing to draw.
    Point offset_px;    // Of its top left corner, from the pen at the top of the font.
} CachedGlyph;

typedef struct {
    const Font *font;
    TTF_Font *opened;
} OpenFont;

// A zeroed GlyphCache is empty.
typedef struct {
    Texture texture;
    CachedGlyph *entries; // A hash table.
    int32_t entry_count;
    Point next_px;
    int32_t shelf_height_px;
    ARRAY(OpenFont) fonts;
} GlyphCache;

// The result lasts until the next call. Always pass the same renderer.
const CachedGlyph *glyph_cache_find(GlyphCache *cache, SDL_Renderer *renderer, FontGlyph glyph);

// Leaves it empty.
void glyph_cache_free(GlyphCache *cache);
