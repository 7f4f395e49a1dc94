// Fonts as content: which characters there are and how wide each is. Sizes come from a typeface's
// design units by whole-number arithmetic, so text is laid out the same on every system, with or
// without a window.
#pragma once

#include "engine/files/files.h"

// Every Art starts with these two, named "default" and "small".
enum { FONT_DEFAULT, FONT_SMALL, FONT_BUILTIN_COUNT };

enum { FONT_MIN_PX = 4, FONT_MAX_PX = 256 };

typedef struct {
    uint32_t code_point;
    uint32_t place;   // Its index in the face's file, or the byte of `bits` where it starts.
    uint16_t advance; // In design units.
    int16_t left;     // How far its picture is moved to the right, likewise.
    uint8_t width_px; // Of its bitmap in `bits`, which is as high as the face.
} Glyph;

// A set of glyphs, at no particular size.
typedef struct {
    int32_t units_per_em;
    int32_t height;      // Of a line, in design units.
    int32_t ascent;      // From the top of a line to the baseline.
    const Glyph *glyphs; // In order of code point.
    int32_t glyph_count;
    bool is_bitmap; // Its design units are pixels, and it grows only by whole numbers.
    bool smooth;
    const uint8_t *bits; // A built-in bitmap face's: row after row, the highest bit first.
    Bytes file;          // An author's face's.
} Typeface;

// The built-in outline face. engine/sdl has its file.
extern const Typeface typeface_outline;

// A typeface at one size.
typedef struct {
    const Typeface *face;
    int32_t size_px;
    int32_t height_px;
    int32_t ascent_px;
    bool bold;
} Font;

// A glyph, ready to draw.
typedef struct {
    const Typeface *face;
    const Glyph *glyph;
    int16_t size_px;
    int16_t advance_px;
    uint8_t bold_px; // How much thicker than usual its strokes are.
    bool smooth;
    bool is_centered; // Its ink goes round the pen, as a mark's goes round its letter's middle.
} FontGlyph;

// A built-in bitmap font: of 12 pixels, or of 10 for FONT_SMALL.
const Font *font_builtin(int32_t number);

Font font_new(const Typeface *face, int32_t size_px);

// The font at another size; 0 keeps its own. The built-in bitmap fonts give way to each other, and
// to the outline font at the sizes that neither was drawn for.
Font font_sized(const Font *font, int32_t size_px);

// Whether the font, or a built-in one in its place, can show the character.
bool font_has(const Font *font, uint32_t code_point);

// The glyph, from the font or else from a built-in one. A character that none has gives a box.
FontGlyph font_glyph(const Font *font, uint32_t code_point);

// Whether a pixel of a glyph in `bits` is set.
bool font_glyph_pixel(FontGlyph glyph, int32_t x, int32_t y);
