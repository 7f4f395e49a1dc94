#include "engine/sdl/glyphs.h"

#include "engine/containers/memory.h"

#include <string.h>

enum { TEXTURE_PX = 1024, ENTRY_CAPACITY = 8192, MAX_ENTRIES = ENTRY_CAPACITY / 2, GAP_PX = 1 };

static SDL_Surface *render_builtin(FontGlyph glyph, Point *offset_px) {
    int32_t width = glyph.glyph->width_px;
    int32_t height = glyph.font->height_px;
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, TEXTURE_FORMAT);
    for (int32_t y = 0; surface && y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            surface_row(surface, y)[x] = font_glyph_pixel(glyph, x, y) ? UINT32_MAX : 0;
        }
    }
    *offset_px = (Point){glyph.glyph->left_px, 0};
    return surface;
}

static TTF_Font *find_open_font(GlyphCache *cache, const Font *font) {
    for (int32_t i = 0; i < cache->fonts.count; i++) {
        if (cache->fonts.items[i].font == font) {
            return cache->fonts.items[i].opened;
        }
    }
    ARRAY_PUSH(&cache->fonts, (OpenFont){font, open_font(font)});
    return ARRAY_LAST(&cache->fonts).opened;
}

static SDL_Surface *render_from_file(GlyphCache *cache, FontGlyph glyph, Point *offset_px) {
    const SDL_Color white = {0xff, 0xff, 0xff, 0xff};
    TTF_Font *font = find_open_font(cache, glyph.font);
    uint32_t code_point = glyph.glyph->code_point;
    int left = 0;
    int rise = 0;
    if (!font || TTF_GlyphMetrics32(font, code_point, &left, NULL, NULL, &rise, NULL) != 0) {
        return NULL;
    }
    // SDL_ttf's surface starts at the pen and the ascent, but grows to hold ink that is left of
    // the one or above the other, as the accent of a capital may be.
    *offset_px =
        (Point){(int32_t)int_min(left, 0), (int32_t)int_min(TTF_FontAscent(font) - rise, 0)};
    SDL_Surface *rendered = glyph.font->smooth ? TTF_RenderGlyph32_Blended(font, code_point, white)
                                               : TTF_RenderGlyph32_Solid(font, code_point, white);
    SDL_Surface *surface = rendered ? SDL_ConvertSurfaceFormat(rendered, TEXTURE_FORMAT, 0) : NULL;
    SDL_FreeSurface(rendered);
    return surface;
}

static void start_over(GlyphCache *cache) {
    memset(cache->entries, 0, ENTRY_CAPACITY * sizeof *cache->entries);
    cache->entry_count = 0;
    cache->next_px = (Point){0, 0};
    cache->shelf_height_px = 0;
}

static SDL_Rect find_room(GlyphCache *cache, int32_t width, int32_t height) {
    if (cache->next_px.x + width > TEXTURE_PX) {
        cache->next_px = (Point){0, cache->next_px.y + cache->shelf_height_px + GAP_PX};
        cache->shelf_height_px = 0;
    }
    if (cache->next_px.y + height > TEXTURE_PX) {
        start_over(cache);
    }
    SDL_Rect area = {cache->next_px.x, cache->next_px.y, width, height};
    cache->next_px.x += width + GAP_PX;
    cache->shelf_height_px = (int32_t)int_max(cache->shelf_height_px, height);
    return area;
}

static CachedGlyph *find_entry(const GlyphCache *cache, const Glyph *glyph) {
    size_t place = (uintptr_t)glyph / sizeof *glyph * 31 % ENTRY_CAPACITY;
    while (cache->entries[place].glyph && cache->entries[place].glyph != glyph) {
        place = (place + 1) % ENTRY_CAPACITY;
    }
    return &cache->entries[place];
}

static CachedGlyph *add_entry(GlyphCache *cache, FontGlyph glyph) {
    if (cache->entry_count == MAX_ENTRIES) {
        start_over(cache);
    }
    CachedGlyph added = {glyph.glyph};
    SDL_Surface *surface = glyph.font->bits ? render_builtin(glyph, &added.offset_px)
                                            : render_from_file(cache, glyph, &added.offset_px);
    if (surface && surface->w > 0 && cache->texture.page_count > 0) {
        added.area = find_room(cache, (int32_t)int_min(surface->w, TEXTURE_PX),
                               (int32_t)int_min(surface->h, TEXTURE_PX));
        texture_update(&cache->texture, added.area, surface);
    }
    SDL_FreeSurface(surface);
    CachedGlyph *entry = find_entry(cache, glyph.glyph);
    *entry = added;
    cache->entry_count++;
    return entry;
}

const CachedGlyph *glyph_cache_find(GlyphCache *cache, SDL_Renderer *renderer, FontGlyph glyph) {
    if (!cache->entries) {
        cache->entries = memory_new(ENTRY_CAPACITY, sizeof *cache->entries);
        cache->texture = texture_new(renderer, SDL_CreateRGBSurfaceWithFormat(
                                                   0, TEXTURE_PX, TEXTURE_PX, 32, TEXTURE_FORMAT));
    }
    CachedGlyph *entry = find_entry(cache, glyph.glyph);
    return entry->glyph ? entry : add_entry(cache, glyph);
}

void glyph_cache_free(GlyphCache *cache) {
    for (int32_t i = 0; i < cache->fonts.count; i++) {
        close_font(cache->fonts.items[i].opened);
    }
    texture_free(&cache->texture);
    ARRAY_FREE(&cache->fonts);
    free(cache->entries);
    *cache = (GlyphCache){0};
}
