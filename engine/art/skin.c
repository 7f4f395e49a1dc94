#include "engine/art/skin.h"

#include "engine/art/art.h"

static bool is_wide(Point screen_px) {
    return screen_px.x >= 480 && screen_px.y >= 360;
}

Font font_for_screen(Point screen_px, int32_t number) {
    enum { COLUMNS = 32, ROWS = 24 }; // Of kanji, that the screen has room for.
    if (!is_wide(screen_px)) {
        return *font_builtin(number);
    }
    int32_t size_px = (int32_t)int_min(screen_px.x / COLUMNS, screen_px.y / ROWS);
    size_px += size_px % 2;
    return font_new(&typeface_outline, number == FONT_SMALL ? size_px * 4 / 5 : size_px);
}

Font skin_font(const Art *art, const Skin *skin) {
    return font_sized(&art->fonts.items[skin->font], skin->size_px);
}

Skin skin_default(const Art *art) {
    Point screen_px = art->screen_px;
    bool has_own_font = art->fonts.items[FONT_DEFAULT].face->file.bytes != NULL;
    bool narrow = screen_px.x < 240 || screen_px.y < 160;
    bool wide = is_wide(screen_px);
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
