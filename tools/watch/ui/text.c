// Text that keeps within its area.
#include "engine/stage/line_break.h"
#include "engine/text/utf8.h"
#include "tools/watch/ui/ui.h"

#include <string.h>

static int32_t advance_px(uint32_t code_point) {
    return font_glyph(font_builtin(FONT_DEFAULT), code_point).advance_px;
}

int32_t ui_text_width(const char *text) {
    return draw_text_width(font_builtin(FONT_DEFAULT), text);
}

int32_t ui_prose_width(const char *text) {
    int32_t width_px = ui_text_width(text);
    for (; *text != '\0'; text++) {
        width_px -= *text == '`' ? advance_px('`') : 0;
    }
    return width_px;
}

static void note_cut(Ui *ui, Rect area, const char *text) {
    ARRAY_PUSH(&ui->cuts, (UiCut){arena_text(&ui->arena, text), rect_within(area, ui->clip)});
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
    bool is_low = area.height < font->height_px;
    if (is_cut || (is_low && *text != '\0')) {
        note_cut(ui, area, text);
    }
    if (end_x < area.x || is_low) {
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
    const char *last_break = NULL;
    const char *last_gap = NULL;
    uint32_t before = 0;
    while (*end != '\0' && *end != '\n') {
        const char *next = end;
        uint32_t code_point = utf8_next(&next);
        if (code_point == '`') {
            end = next;
            continue;
        }
        if (before != 0 && before != ' ' &&
            (code_point == ' ' || (before != '-' && line_break_allowed(before, code_point)))) {
            last_break = end;
            last_gap = code_point == ' ' && *next == ' ' ? end : last_gap;
        }
        room_px -= advance_px(code_point);
        if (room_px < 0 && before != 0) {
            last_break = last_gap ? last_gap : last_break;
            return last_break ? last_break : end;
        }
        before = code_point;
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
        text += strspn(text, " ");
        text += *text == '\n';
    }
    return lines;
}

void ui_paragraph(Ui *ui, Rect area, Color color, const char *text) {
    UiLines lines = ui_wrap(ui, text, area.width);
    int32_t count = (int32_t)int_min(lines.count, area.height / LINE_PX);
    if (count < lines.count) {
        note_cut(ui, area, text);
    }
    for (int32_t i = 0; i < count; i++) {
        bool has_more = i == count - 1 && count < lines.count;
        ui_prose(ui, cut_top(&area, LINE_PX), color,
                 has_more ? ui_format(ui, "%s...", lines.items[i]) : lines.items[i]);
    }
}

int32_t ui_paragraph_height(Ui *ui, const char *text, int32_t width_px) {
    return ui_wrap(ui, text, width_px).count * LINE_PX;
}
