#include "engine/art/skin.h"

#include "engine/art/art.h"

Skin skin_default(const Art *art) {
    Point screen_px = art->screen_px;
    bool has_own_font = art->fonts.items[FONT_DEFAULT].file.bytes != NULL;
    bool narrow = screen_px.x < 240 || screen_px.y < 160;
    bool wide = screen_px.x >= 480 && screen_px.y >= 360;
    return (Skin){
        .frame = {.image = NO_IMAGE},
        .background = 0x1b2140f0,
        .border = 0xe8e4d8ff,
        .text = 0xfffaf0ff,
        .shadow = 0x080a18ff,
        .accent = 0xffd866ff,
        .font = narrow && !has_own_font ? FONT_SMALL : FONT_DEFAULT,
        .padding_px = narrow ? (Point){6, 5} : (wide ? (Point){16, 12} : (Point){10, 7}),
        .lines = wide ? 4 : 3,
        .line_gap_px = narrow ? 1 : (wide ? 5 : 3),
        .letters_per_second = 120,
    };
}

void skin_darken_ink(Skin *skin) {
    skin->text = COLOR_DARK_TEXT;
    skin->shadow = COLOR_CLEAR;
    skin->border = 0x686078ff;
}
