// Fonts as content: which characters there are and how wide each is, so that text is laid out the
// same with or without a window.
#pragma once

#include "engine/files/files.h"

// Every Art starts with these two, named "default" (12 pixels) and "small" (10).
enum { FONT_DEFAULT, FONT_SMALL, FONT_BUILTIN_COUNT };

typedef struct {
    uint32_t code_point;
    uint32_t bits_offset; // Of a built-in glyph: the byte of the font's `bits` where it starts.
    int16_t advance_px;
    int8_t left_px;   // Of a built-in glyph: where its bitmap starts, from the pen.
    uint8_t width_px; // Of that bitmap, which is as high as the font.
} Glyph;

typedef struct Font Font;
struct Font {
    int32_t height_px;
    int32_t ascent_px;   // From the top to the baseline.
    const Glyph *glyphs; // In order of code point.
    int32_t glyph_count;
    const Font *fallback; // For characters that it lacks; or NULL.

    const uint8_t *bits; // A built-in font's bitmaps: row after row, the highest bit first.

    Bytes file; // Or else an author's TrueType font, with the size to draw it at.
    int32_t size_px;
    bool smooth;
};

typedef struct {
    const Font *font;
    const Glyph *glyph;
} FontGlyph;

const Font *font_builtin(int32_t number);

// Whether the font, or its fallback, can show the character.
bool font_has(const Font *font, uint32_t code_point);

// The glyph and the font that has it. A character that none has gives a hollow box.
FontGlyph font_glyph(const Font *font, uint32_t code_point);

// Whether a pixel of a built-in glyph's bitmap is set.
bool font_glyph_pixel(FontGlyph glyph, int32_t x, int32_t y);
