#include "engine/sdl/typeface.h"

#include "engine/text/tr.h"

#include <string.h>

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_ADVANCES_H
#include FT_OUTLINE_H
#include FT_TRUETYPE_TABLES_H

enum {
    SUBPIXELS = 64, // FreeType's, to a pixel.
    LAST_CODE_POINT = 0x10ffff,
    MAX_GLYPH_PX = 1024,
};

OpenTypeface typeface_open(const Typeface *face, Bytes file) {
    OpenTypeface open = {face};
    if (FT_Init_FreeType(&open.library) != 0 ||
        FT_New_Memory_Face(open.library, (const FT_Byte *)file.bytes, (FT_Long)file.length, 0,
                           &open.file) != 0) {
        open.file = NULL;
    } else if (!FT_IS_SCALABLE(open.file) && FT_Select_Size(open.file, 0) != 0) {
        FT_Done_Face(open.file);
        open.file = NULL;
    }
    if (open.file && !open.file->charmap && open.file->num_charmaps > 0) {
        FT_Set_Charmap(open.file, open.file->charmaps[0]); // It has none for Unicode.
    }
    return open;
}

void typeface_close(OpenTypeface *open) {
    FT_Done_FreeType(open->library); // And the face with it.
    *open = (OpenTypeface){0};
}

// The ascent, and the descent below 0. A file states them up to three times, and versions of
// FreeType differ in which they believe.
static Point line_extent(FT_Face file) {
    enum { USE_TYPO_METRICS = 1 << 7 };
    const TT_HoriHeader *header = FT_Get_Sfnt_Table(file, FT_SFNT_HHEA);
    const TT_OS2 *os2 = FT_Get_Sfnt_Table(file, FT_SFNT_OS2);
    Point extent = header ? (Point){header->Ascender, header->Descender}
                          : (Point){file->ascender, file->descender};
    if (os2 && (os2->fsSelection & USE_TYPO_METRICS || extent.x == extent.y)) {
        extent = (Point){os2->sTypoAscender, os2->sTypoDescender};
    }
    return os2 && extent.x == extent.y ? (Point){os2->usWinAscent, -os2->usWinDescent} : extent;
}

static void measure_line(Typeface *face, FT_Face file) {
    const FT_Size_Metrics *strike = &file->size->metrics;
    face->is_bitmap = !FT_IS_SCALABLE(file);
    Point extent = face->is_bitmap ? (Point){(int32_t)(strike->ascender / SUBPIXELS),
                                             (int32_t)(strike->descender / SUBPIXELS)}
                                   : line_extent(file);
    face->units_per_em = face->is_bitmap ? (int32_t)int_clamp(strike->y_ppem, 1, FONT_MAX_PX)
                                         : (int32_t)int_max(file->units_per_EM, 1);
    face->ascent = (int32_t)int_clamp(extent.x, 0, UINT16_MAX);
    face->height = (int32_t)int_clamp((int64_t)extent.x - extent.y, 1, UINT16_MAX);
    face->smooth = face->smooth && !face->is_bitmap;
}

// In design units; below 0 if the glyph is damaged.
static int64_t advance_of(FT_Face file, FT_UInt index) {
    if (!FT_IS_SCALABLE(file)) {
        return FT_Load_Glyph(file, index, 0) == 0 ? file->glyph->advance.x / SUBPIXELS : -1;
    }
    FT_Fixed advance = 0;
    return FT_Get_Advance(file, index, FT_LOAD_NO_SCALE, &advance) == 0 ? advance : -1;
}

static void measure_glyphs(Typeface *face, FT_Face file, Arena *arena) {
    ARRAY(Glyph) glyphs = {0};
    FT_UInt index = 0;
    for (FT_ULong code = FT_Get_Next_Char(file, ' ' - 1, &index);
         index != 0 && code <= LAST_CODE_POINT; code = FT_Get_Next_Char(file, code, &index)) {
        int64_t advance = advance_of(file, index);
        if (advance >= 0) {
            ARRAY_PUSH(&glyphs,
                       (Glyph){(uint32_t)code, index, (uint16_t)int_min(advance, UINT16_MAX)});
        }
    }
    face->glyphs = arena_copy(arena, glyphs.items, glyphs.count, sizeof *glyphs.items);
    face->glyph_count = glyphs.count;
    ARRAY_FREE(&glyphs);
}

static uint64_t big_endian_at(const char *bytes) {
    uint32_t number = 0;
    memcpy(&number, bytes, sizeof number);
    return SDL_SwapBE32(number);
}

// FreeType opens a file that was cut short if the first tables are there, and then draws nothing.
static bool has_lost_outlines(FT_Face file, Bytes bytes) {
    enum { HEADER_BYTES = 12, ENTRY_BYTES = 16, TRUETYPE = 0x10000 };
    bool is_plain = bytes.length >= HEADER_BYTES && big_endian_at(bytes.bytes) == TRUETYPE;
    size_t end =
        is_plain ? HEADER_BYTES + (size_t)(big_endian_at(bytes.bytes + 4) >> 16) * ENTRY_BYTES : 0;
    for (size_t at = HEADER_BYTES; at < end && at + ENTRY_BYTES <= bytes.length;
         at += ENTRY_BYTES) {
        const char *entry = bytes.bytes + at;
        if (memcmp(entry, "glyf", 4) == 0 &&
            big_endian_at(entry + 8) + big_endian_at(entry + 12) > bytes.length) {
            return true;
        }
    }
    return FT_IS_SFNT(file) && !FT_IS_SCALABLE(file) && !FT_HAS_FIXED_SIZES(file);
}

bool typeface_measure(Typeface *face, Arena *arena, Buffer *why) {
    OpenTypeface open = typeface_open(face, face->file);
    if (!open.file || has_lost_outlines(open.file, face->file)) {
        buffer_add_text(why, tr("it is damaged, or is not a TrueType or OpenType file"));
    } else {
        measure_line(face, open.file);
        measure_glyphs(face, open.file, arena);
        if (face->glyph_count == 0) {
            buffer_add_text(why, tr("it has no characters"));
        }
    }
    typeface_close(&open);
    return face->glyph_count > 0;
}

// A glyph's pixels before they are enlarged or thickened.
typedef struct {
    FontGlyph glyph;
    const FT_Bitmap *bitmap; // NULL if they are in the face's `bits`.
    Rect area_px;            // From the pen on the baseline.
} Stencil;

static uint32_t coverage_at(const Stencil *stencil, int32_t x, int32_t y) {
    const FT_Bitmap *bitmap = stencil->bitmap;
    if (!bitmap) {
        return font_glyph_pixel(stencil->glyph, x, y) ? 0xff : 0;
    }
    const uint8_t *row = bitmap->buffer + (ptrdiff_t)y * bitmap->pitch;
    switch (bitmap->pixel_mode) {
    case FT_PIXEL_MODE_MONO:
        return row[x / 8] & (0x80 >> (x % 8)) ? 0xff : 0;
    case FT_PIXEL_MODE_GRAY:
        return row[x];
    default:
        return 0;
    }
}

// Leaves the stencil empty if the glyph is damaged.
static Stencil rasterize(FT_Face file, FontGlyph glyph) {
    const Typeface *face = glyph.face;
    FT_Int32 flags = glyph.smooth ? FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP : FT_LOAD_TARGET_MONO;
    if (face == &typeface_outline) {
        flags |= FT_LOAD_NO_AUTOHINT; // That would study glyphs which a web pack leaves out.
    }
    if (!file || (!face->is_bitmap && FT_Set_Pixel_Sizes(file, 0, (FT_UInt)glyph.size_px) != 0) ||
        FT_Load_Glyph(file, glyph.glyph->place, flags) != 0) {
        return (Stencil){glyph};
    }
    FT_GlyphSlot slot = file->glyph;
    if (glyph.glyph->left != 0) {
        FT_Outline_Translate(
            &slot->outline,
            (FT_Pos)glyph.glyph->left * glyph.size_px * SUBPIXELS / face->units_per_em, 0);
    }
    if (glyph.smooth && glyph.bold_px > 0) {
        // Less upright than across, so that the level strokes of kanji stay apart.
        FT_Pos strength = (FT_Pos)glyph.bold_px * SUBPIXELS;
        FT_Outline_EmboldenXY(&slot->outline, strength, strength / 2);
    }
    if (slot->metrics.width / SUBPIXELS > MAX_GLYPH_PX ||
        slot->metrics.height / SUBPIXELS > MAX_GLYPH_PX ||
        FT_Render_Glyph(slot, glyph.smooth ? FT_RENDER_MODE_NORMAL : FT_RENDER_MODE_MONO) != 0) {
        return (Stencil){glyph};
    }
    const FT_Bitmap *bitmap = &slot->bitmap;
    return (Stencil){glyph, bitmap,
                     (Rect){slot->bitmap_left, -slot->bitmap_top, (int32_t)bitmap->width,
                            (int32_t)bitmap->rows}};
}

SDL_Surface *typeface_render(const OpenTypeface *open, FontGlyph glyph, Point *offset_px) {
    const Typeface *face = glyph.face;
    Stencil stencil = {
        glyph, NULL, {glyph.glyph->left, -face->ascent, glyph.glyph->width_px, face->height}};
    if (!face->bits) {
        stencil = rasterize(open->file, glyph);
    }
    Rect area = stencil.area_px;
    int32_t zoom = face->is_bitmap ? glyph.size_px / face->units_per_em : 1;
    int32_t smear_px = glyph.smooth ? 0 : glyph.bold_px; // Hard pixels are struck again.
    Point size = {(int32_t)int_min((int64_t)area.width * zoom, MAX_GLYPH_PX - smear_px),
                  (int32_t)int_min((int64_t)area.height * zoom, MAX_GLYPH_PX)};
    if (size.x <= 0 || size.y <= 0) {
        return NULL;
    }
    *offset_px = (Point){area.x * zoom, area.y * zoom};
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, size.x + smear_px, size.y, 32, TEXTURE_FORMAT);
    for (int32_t y = 0; surface && y < size.y; y++) {
        for (int32_t x = 0; x < size.x; x++) {
            uint32_t pixel = coverage_at(&stencil, x / zoom, y / zoom) << 24 | 0xffffff;
            for (int32_t i = 0; i <= smear_px; i++) {
                surface_row(surface, y)[x + i] |= pixel;
            }
        }
    }
    return surface;
}
