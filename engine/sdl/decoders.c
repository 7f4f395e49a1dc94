#include "engine/sdl/decoders.h"

#include "engine/audio/ogg.h"
#include "engine/sdl/formats.h"
#include "engine/sdl/wav.h"

static bool read_pixel(Bytes file, Point at_px, Color *color, Buffer *why) {
    SDL_Surface *surface = decode_image(file);
    if (!surface) {
        buffer_add_text(why, SDL_GetError());
        return false;
    }
    bool is_inside = at_px.x < surface->w && at_px.y < surface->h;
    uint32_t pixel = is_inside ? surface_row(surface, at_px.y)[at_px.x] : 0;
    SDL_FreeSurface(surface);
    *color = pixel << 8 | pixel >> 24;
    return true;
}

TTF_Font *open_font(const Font *font) {
    // Starts and stops are counted, so each open font holds the library open.
    if (TTF_Init() != 0) {
        return NULL;
    }
    SDL_RWops *stream = SDL_RWFromConstMem(font->file.bytes, (int)font->file.length);
    TTF_Font *opened = TTF_OpenFontRW(stream, SDL_TRUE, font->size_px);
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

static const SoundFormat *const sound_formats[] = {&ogg_format, &wav_format, NULL};

const Decoders sdl_decoders = {read_pixel, measure_font, sound_formats};
const Decoders sdl_verifying_decoders = {read_pixel, measure_font, sound_formats, .verifies = true};
