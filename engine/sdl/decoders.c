#include "engine/sdl/decoders.h"

#include "engine/sdl/formats.h"
#include "engine/sdl/png.h"
#include "engine/sdl/wav.h"

#include <SDL_image.h>

static SDL_RWops *read_from(Bytes file) {
    return SDL_RWFromConstMem(file.bytes, (int)file.length);
}

static SDL_Surface *load_file(Bytes file) {
    if (!png_is(file)) {
        return IMG_Load_RW(read_from(file), SDL_TRUE);
    }
    Buffer bare = {0};
    const char *damage = png_strip(file, &bare);
    SDL_Surface *surface = NULL;
    if (damage) {
        SDL_SetError("%s", damage);
    } else {
        surface = IMG_Load_RW(read_from((Bytes){bare.bytes, bare.length}), SDL_TRUE);
    }
    buffer_free(&bare);
    return surface;
}

static void clear_color(SDL_Surface *surface, Color color) {
    for (int y = 0; y < surface->h; y++) {
        uint32_t *row = (uint32_t *)((char *)surface->pixels + (size_t)y * surface->pitch);
        for (int x = 0; x < surface->w; x++) {
            row[x] = (row[x] & 0xffffff) == color >> 8 ? 0 : row[x];
        }
    }
}

SDL_Surface *decode_image(const Image *image) {
    Point size = image->size_px;
    SDL_Surface *decoded =
        image->pixels
            ? SDL_CreateRGBSurfaceWithFormatFrom(image->pixels, size.x, size.y, 32,
                                                 size.x * (int)sizeof(Color), COLOR_FORMAT)
            : load_file(image->file);
    if (!decoded) {
        return NULL;
    }
    SDL_Surface *surface = SDL_ConvertSurfaceFormat(decoded, TEXTURE_FORMAT, 0);
    SDL_FreeSurface(decoded);
    if (surface && image->transparent != COLOR_CLEAR) {
        clear_color(surface, image->transparent);
    }
    return surface;
}

static bool check_image(const Image *image, Buffer *why) {
    SDL_Surface *surface = load_file(image->file);
    bool whole = surface && surface->w == image->size_px.x && surface->h == image->size_px.y;
    if (!whole) {
        buffer_add_text(why, surface ? "it is not of the size that it states" : SDL_GetError());
    }
    SDL_FreeSurface(surface);
    return whole;
}

static Color read_pixel(const Image *image, Point at_px) {
    SDL_Surface *surface = decode_image(image);
    if (!surface) {
        return COLOR_CLEAR;
    }
    const uint32_t *row = (uint32_t *)((char *)surface->pixels + (size_t)at_px.y * surface->pitch);
    Color color = row[at_px.x] << 8 | row[at_px.x] >> 24;
    SDL_FreeSurface(surface);
    return color;
}

TTF_Font *open_font(const Font *font) {
    // Starts and stops are counted, so each open font holds the library open.
    if (TTF_Init() != 0) {
        return NULL;
    }
    TTF_Font *opened = TTF_OpenFontRW(read_from(font->file), SDL_TRUE, font->size_px);
    if (!opened) {
        TTF_Quit();
        return NULL;
    }
    TTF_SetFontHinting(opened, font->smooth ? TTF_HINTING_LIGHT : TTF_HINTING_MONO);
    return opened;
}

void close_font(TTF_Font *font) {
    if (font) {
        TTF_CloseFont(font);
        TTF_Quit();
    }
}

static bool measure_font(Font *font, Arena *arena, Buffer *why) {
    enum { LAST_CODE_POINT = 0x2ffff, MAX_PX = 1024 }; // As far as the rare kanji.
    TTF_Font *opened = open_font(font);
    if (!opened) {
        buffer_add_text(why, "it is damaged, or is not a TrueType or OpenType file");
        return false;
    }
    ARRAY(Glyph) glyphs = {0};
    for (uint32_t code_point = ' '; code_point <= LAST_CODE_POINT; code_point++) {
        int advance = 0;
        if (TTF_GlyphIsProvided32(opened, code_point) &&
            TTF_GlyphMetrics32(opened, code_point, NULL, NULL, NULL, NULL, &advance) == 0) {
            ARRAY_PUSH(&glyphs,
                       (Glyph){code_point, .advance_px = (int16_t)int_clamp(advance, 0, MAX_PX)});
        }
    }
    font->glyphs = arena_copy(arena, glyphs.items, glyphs.count, sizeof *glyphs.items);
    font->glyph_count = glyphs.count;
    font->height_px = (int32_t)int_clamp(TTF_FontHeight(opened), 1, MAX_PX);
    font->ascent_px = (int32_t)int_clamp(TTF_FontAscent(opened), 0, MAX_PX);
    ARRAY_FREE(&glyphs);
    close_font(opened);
    if (font->glyph_count == 0) {
        buffer_add_text(why, "it has no characters");
    }
    return font->glyph_count > 0;
}

const Decoders sdl_decoders = {check_image, measure_font, decode_wav, read_pixel};
