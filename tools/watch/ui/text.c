// Text that keeps within its area.
#include "engine/text/utf8.h"
#include "tools/watch/ui/ui.h"

static int32_t advance_px(uint32_t code_point) {
    return font_glyph(font_builtin(FONT_DEFAULT), code_point).advance_px;
}

int32_t ui_text_width(const char *text) {
    return draw_text_width(font_builtin(FONT_DEFAULT), text);
}

static bool fits(const char *text, int32_t room_px, bool is_prose) {
    while (*text != '\0' && room_px >= 0) {
        uint32_t code_point = utf8_next(&text);
        room_px -= is_prose && code_point == '`' ? 0 : advance_px(code_point);
    }
    return room_px >= 0;
}

static int32_t draw_line(Ui *ui, Rect area, Color color, const char *text, bool is_prose) {
    static const char dots[] = "...";
    const Font *font = font_builtin(FONT_DEFAULT);
    bool is_cut = !fits(text, area.width, is_prose);
    int32_t end_x = area.x + area.width - (is_cut ? ui_text_width(dots) : 0);
    if (end_x < area.x || area.height < font->height_px) {
        return 0;
    }
    Point pen = {area.x, area.y + (area.height - font->height_px) / 2};
    bool is_quoted = false;
    while (*text != '\0') {
        uint32_t code_point = utf8_next(&text);
        if (is_prose && code_point == '`') {
            is_quoted = !is_quoted;
        } else if (pen.x + advance_px(code_point) <= end_x) {
            Color ink = is_quoted ? INK_ACCENT : color;
            pen.x += draw_character(&ui->draws, font, pen, ink, code_point);
        } else {
            pen.x += draw_text(&ui->draws, font, pen, color, dots);
            break;
        }
    }
    return pen.x - area.x;
}

int32_t ui_text(Ui *ui, Rect area, Color color, const char *text) {
    return draw_line(ui, area, color, text, false);
}

int32_t ui_prose(Ui *ui, Rect area, Color color, const char *text) {
    return draw_line(ui, area, color, text, true);
}

void ui_text_left(Ui *ui, Rect *area, Color color, const char *text) {
    cut_left(area, ui_text(ui, *area, color, text) + GAP_PX);
}

void ui_text_right(Ui *ui, Rect *area, Color color, const char *text) {
    ui_text(ui, cut_right(area, ui_text_width(text)), color, text);
    cut_right(area, GAP_PX);
}

// Takes at least one character, however narrow the room.
static const char *find_line_end(const char *start, int32_t room_px) {
    const char *end = start;
    const char *last_space = NULL;
    while (*end != '\0' && *end != '\n') {
        const char *next = end;
        uint32_t code_point = utf8_next(&next);
        last_space = code_point == ' ' && end > start ? end : last_space;
        room_px -= code_point == '`' ? 0 : advance_px(code_point);
        if (room_px < 0 && end > start) {
            return last_space ? last_space : end;
        }
        end = next;
    }
    return end;
}

UiLines ui_wrap(Ui *ui, const char *text, int32_t width_px) {
    UiLines lines = {0};
    bool is_quoted = false;
    while (*text != '\0') {
        const char *end = find_line_end(text, width_px);
        const char *line = ui_format(ui, "%s%.*s", is_quoted ? "`" : "", (int)(end - text), text);
        ARRAY_PUSH_IN(&ui->arena, &lines, line);
        for (; text < end; text++) {
            is_quoted ^= *text == '`';
        }
        text += *text == ' ' || *text == '\n';
    }
    return lines;
}

void ui_paragraph(Ui *ui, Rect area, Color color, const char *text) {
    UiLines lines = ui_wrap(ui, text, area.width);
    for (int32_t i = 0; i < lines.count; i++) {
        ui_prose(ui, cut_top(&area, LINE_PX), color, lines.items[i]);
    }
}
