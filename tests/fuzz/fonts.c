#include "engine/sdl/typeface.h"
#include "tests/fuzz/targets.h"

enum { MOST_DRAWN_GLYPHS = 16 };

void fuzz_font(Bytes input) {
    Arena arena = {0};
    Buffer why = {0};
    Typeface face = {.file = input, .smooth = input.length % 2 == 0};
    if (typeface_measure(&face, &arena, &why)) {
        Font font = font_new(&face, (int32_t)(input.length % FONT_MAX_PX));
        font.bold = input.length % 3 == 0;
        REQUIRE(font.height_px > 0 && font.ascent_px >= 0, "a line has a height");
        OpenTypeface open = typeface_open(&face, input);
        for (int32_t i = 0; i < face.glyph_count && i < MOST_DRAWN_GLYPHS; i++) {
            FontGlyph glyph = font_glyph(&font, face.glyphs[i].code_point);
            REQUIRE(glyph.glyph == &face.glyphs[i], "each of a font's characters is found");
            SDL_FreeSurface(typeface_render(&open, glyph, &(Point){0}));
        }
        typeface_close(&open);
    } else {
        REQUIRE(why.length > 0, "a refusal needs a reason");
    }
    buffer_free(&why);
    arena_free(&arena);
}
