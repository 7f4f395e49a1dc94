#include "engine/art/font.h"

#include "engine/text/utf8.h"

#include <assert.h>

// Made when the programs are built; see make_font.py.
extern const Font font_default_table;
extern const Font font_small_table;

const Font *font_builtin(int32_t number) {
    return number == FONT_SMALL ? &font_small_table : &font_default_table;
}

static const Glyph *find_own(const Font *font, uint32_t code_point) {
    // Most fonts start with all of ASCII, from the space on.
    uint32_t guess = code_point - ' ';
    if (guess < (uint32_t)font->glyph_count && font->glyphs[guess].code_point == code_point) {
        return &font->glyphs[guess];
    }
    int32_t low = 0;
    int32_t high = font->glyph_count;
    while (low < high) {
        int32_t middle = low + (high - low) / 2;
        if (font->glyphs[middle].code_point < code_point) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    bool found = low < font->glyph_count && font->glyphs[low].code_point == code_point;
    return found ? &font->glyphs[low] : NULL;
}

static FontGlyph find(const Font *font, uint32_t code_point) {
    for (; font; font = font->fallback) {
        const Glyph *glyph = find_own(font, code_point);
        if (glyph) {
            return (FontGlyph){font, glyph};
        }
    }
    return (FontGlyph){0};
}

bool font_has(const Font *font, uint32_t code_point) {
    return find(font, code_point).glyph != NULL;
}

FontGlyph font_glyph(const Font *font, uint32_t code_point) {
    FontGlyph found = find(font, code_point);
    if (!found.glyph) {
        found = find(font, UTF8_REPLACEMENT);
    }
    assert(found.glyph && "every font falls back on a built-in one, which has the hollow box");
    return found;
}

bool font_glyph_pixel(FontGlyph glyph, int32_t x, int32_t y) {
    int32_t bit = y * glyph.glyph->width_px + x;
    return glyph.font->bits[glyph.glyph->bits_offset + bit / 8] & (0x80 >> (bit % 8));
}
