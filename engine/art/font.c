#include "engine/art/font.h"

#include "engine/math/geometry.h"
#include "engine/text/utf8.h"

#include <assert.h>

enum {
    MAX_EXTENT_PX = 1024, // Of a line or an advance, whatever a font file says.
    SIZE_PER_BOLD_PX = 24,
    MAX_PIXEL_FONT_PX = 16, // Beside a larger font, the built-in bitmaps would look lost.
};

// Made when the programs are built; see make_font.py.
extern const Font font_default_table;
extern const Font font_small_table;

const Font *font_builtin(int32_t number) {
    return number == FONT_SMALL ? &font_small_table : &font_default_table;
}

// Design units in pixels, after `bias` units of a pixel are added for rounding.
static int32_t to_px(const Typeface *face, int32_t size_px, int32_t units, int32_t bias) {
    return (int32_t)int_min(((int64_t)units * size_px + bias) / face->units_per_em, MAX_EXTENT_PX);
}

Font font_new(const Typeface *face, int32_t size_px) {
    int32_t em = face->units_per_em;
    size_px = (int32_t)int_clamp(size_px, FONT_MIN_PX, FONT_MAX_PX);
    if (face->is_bitmap) {
        size_px = (int32_t)int_max(size_px / em, 1) * em;
    }
    return (Font){face, size_px, (int32_t)int_max(to_px(face, size_px, face->height, em - 1), 1),
                  to_px(face, size_px, face->ascent, em - 1)};
}

Font font_sized(const Font *font, int32_t size_px) {
    if (size_px == 0 || size_px == font->size_px) {
        return *font;
    }
    Font sized = font_new(font->face->bits ? &typeface_outline : font->face, size_px);
    for (int32_t i = 0; font->face->bits && i < FONT_BUILTIN_COUNT; i++) {
        if (font_builtin(i)->size_px == size_px) {
            sized = *font_builtin(i);
        }
    }
    sized.bold = font->bold;
    return sized;
}

static const Glyph *find_in_face(const Typeface *face, uint32_t code_point) {
    // Most faces start with all of ASCII, from the space on.
    uint32_t guess = code_point - ' ';
    if (guess < (uint32_t)face->glyph_count && face->glyphs[guess].code_point == code_point) {
        return &face->glyphs[guess];
    }
    int32_t low = 0;
    int32_t high = face->glyph_count;
    while (low < high) {
        int32_t middle = low + (high - low) / 2;
        if (face->glyphs[middle].code_point < code_point) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    bool found = low < face->glyph_count && face->glyphs[low].code_point == code_point;
    return found ? &face->glyphs[low] : NULL;
}

static FontGlyph find_in_font(const Font *font, uint32_t code_point) {
    const Typeface *face = font->face;
    FontGlyph found = {face, find_in_face(face, code_point), (int16_t)font->size_px};
    if (found.glyph) {
        found.smooth = face->smooth;
        found.advance_px =
            (int16_t)to_px(face, font->size_px, found.glyph->advance, face->units_per_em / 2);
    }
    return found;
}

// Tries the font, then a built-in bitmap font if that suits it, and then the outline font.
static FontGlyph find(const Font *font, uint32_t code_point) {
    FontGlyph found = find_in_font(font, code_point);
    int32_t size_px = font->size_px;
    int32_t bitmap_px = font_default_table.size_px;
    if (!found.glyph && font->face->file.bytes &&
        size_px <= (font->face->smooth ? bitmap_px : MAX_PIXEL_FONT_PX)) {
        found =
            find_in_font(font_builtin(size_px < bitmap_px ? FONT_SMALL : FONT_DEFAULT), code_point);
    }
    if (!found.glyph) {
        found = find_in_font(&(Font){&typeface_outline, size_px}, code_point);
        found.smooth = font->face->smooth; // Soft letters look faint among hard ones.
    }
    return found;
}

bool font_has(const Font *font, uint32_t code_point) {
    return find(font, code_point).glyph != NULL;
}

FontGlyph font_glyph(const Font *font, uint32_t code_point) {
    FontGlyph found = find(font, code_point);
    if (!found.glyph) {
        found = find(font, UTF8_REPLACEMENT);
    }
    assert(found.glyph && "every built-in face has the box");
    if (font->bold) {
        found.bold_px = (uint8_t)int_max(found.size_px / SIZE_PER_BOLD_PX, 1);
        found.advance_px = (int16_t)(found.advance_px + found.bold_px);
    }
    return found;
}

bool font_glyph_pixel(FontGlyph glyph, int32_t x, int32_t y) {
    int32_t bit = y * glyph.glyph->width_px + x;
    return glyph.face->bits[glyph.glyph->place + bit / 8] & (0x80 >> (bit % 8));
}
