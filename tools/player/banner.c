#include "tools/player/banner.h"

#include "engine/stage/line_break.h"
#include "engine/text/utf8.h"

enum { MARGIN_PX = 3, LINE_GAP_PX = 1 };

#define COLOR_OF_BANNER UINT32_C(0x801818ff)

// A path breaks between its folders, and a file's name stays whole.
static bool may_break(uint32_t before, uint32_t after) {
    return before == '/' || (before != '-' && line_break_allowed(before, after));
}

// Where the next line starts. A word that is wider than the line, as a path may be, is cut.
static const char *next_line(const Font *font, const char *line, int32_t width_px) {
    const char *last_break = NULL;
    uint32_t before = 0;
    const char *at = line;
    while (*at != '\0') {
        const char *start = at;
        uint32_t letter = utf8_next(&at);
        if (letter == '\n') {
            break;
        }
        if (start > line && may_break(before, letter)) {
            last_break = start;
        }
        width_px -= font_glyph(font, letter).advance_px;
        if (width_px < 0 && start > line && letter != ' ') {
            return last_break ? last_break : start;
        }
        before = letter;
    }
    return at;
}

static int32_t height_in(const Font *font, const char *text, int32_t width_px) {
    int32_t height_px = 2 * MARGIN_PX;
    for (; *text != '\0'; text = next_line(font, text, width_px)) {
        height_px += font->height_px + LINE_GAP_PX;
    }
    return height_px;
}

void banner_draw(DrawList *list, Point screen_px, const char *text) {
    int32_t width_px = screen_px.x - 2 * MARGIN_PX;
    bool is_roomy = height_in(font_builtin(FONT_DEFAULT), text, width_px) <= screen_px.y / 2;
    const Font *font = font_builtin(is_roomy ? FONT_DEFAULT : FONT_SMALL);
    draw_box(list, (Rect){0, 0, screen_px.x, height_in(font, text, width_px)}, COLOR_OF_BANNER);
    for (int32_t y = MARGIN_PX; *text != '\0'; y += font->height_px + LINE_GAP_PX) {
        const char *end = next_line(font, text, width_px);
        for (int32_t x = MARGIN_PX; text < end;) {
            uint32_t letter = utf8_next(&text);
            x +=
                letter == '\n' ? 0 : draw_character(list, font, (Point){x, y}, COLOR_WHITE, letter);
        }
    }
}
