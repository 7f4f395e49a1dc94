#include "engine/sdl/glyphs.h"

#include "engine/containers/memory.h"

#include <string.h>

enum { TEXTURE_PX = 1024, ENTRY_CAPACITY = 8192, MAX_ENTRIES = ENTRY_CAPACITY / 2, GAP_PX = 1 };

static const OpenTypeface *find_open_face(GlyphCache *cache, const Typeface *face) {
    for (int32_t i = 0; i < cache->faces.count; i++) {
        if (cache->faces.items[i].face == face) {
            return &cache->faces.items[i];
        }
    }
    Bytes file = face == &typeface_outline ? outline_font_file : face->file;
    ARRAY_PUSH(&cache->faces, file.bytes ? typeface_open(face, file) : (OpenTypeface){face});
    return &ARRAY_LAST(&cache->faces);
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

static bool is_same(FontGlyph a, FontGlyph b) {
    return a.glyph == b.glyph && a.size_px == b.size_px && a.bold_px == b.bold_px &&
           a.smooth == b.smooth;
}

static CachedGlyph *find_entry(const GlyphCache *cache, FontGlyph glyph) {
    size_t place = ((uintptr_t)glyph.glyph / sizeof(Glyph) * 31 + (size_t)glyph.size_px * 257) %
                   ENTRY_CAPACITY;
    while (cache->entries[place].key.glyph && !is_same(cache->entries[place].key, glyph)) {
        place = (place + 1) % ENTRY_CAPACITY;
    }
    return &cache->entries[place];
}

static CachedGlyph *add_entry(GlyphCache *cache, FontGlyph glyph) {
    if (cache->entry_count == MAX_ENTRIES) {
        start_over(cache);
    }
    CachedGlyph added = {glyph};
    SDL_Surface *surface =
        typeface_render(find_open_face(cache, glyph.face), glyph, &added.offset_px);
    if (surface && surface->w > 0 && cache->texture.page_count > 0) {
        added.area = find_room(cache, (int32_t)int_min(surface->w, TEXTURE_PX),
                               (int32_t)int_min(surface->h, TEXTURE_PX));
        texture_update(&cache->texture, added.area, surface);
    }
    SDL_FreeSurface(surface);
    CachedGlyph *entry = find_entry(cache, glyph);
    *entry = added;
    cache->entry_count++;
    return entry;
}

const CachedGlyph *glyph_cache_find(GlyphCache *cache, SDL_Renderer *renderer, FontGlyph glyph) {
    if (!cache->entries) {
        cache->entries = memory_new(ENTRY_CAPACITY, sizeof *cache->entries);
        cache->texture = texture_new(
            renderer, SDL_CreateRGBSurfaceWithFormat(0, TEXTURE_PX, TEXTURE_PX, 32, TEXTURE_FORMAT),
            false);
    }
    CachedGlyph *entry = find_entry(cache, glyph);
    return entry->key.glyph ? entry : add_entry(cache, glyph);
}

void glyph_cache_free(GlyphCache *cache) {
    for (int32_t i = 0; i < cache->faces.count; i++) {
        typeface_close(&cache->faces.items[i]);
    }
    texture_free(&cache->texture);
    ARRAY_FREE(&cache->faces);
    free(cache->entries);
    *cache = (GlyphCache){0};
}
