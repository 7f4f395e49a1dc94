#include "tools/watch/ui/field.h"

#include "engine/text/utf8.h"

enum { MARGIN_PX = 6 };

static size_t before(const UiField *field, size_t at) {
    while (at > 0) {
        at--;
        if (!utf8_is_continuation(field->text.bytes[at])) {
            break;
        }
    }
    return at;
}

static size_t after(const UiField *field, size_t at) {
    const char *next = buffer_text(&field->text) + at;
    utf8_next(&next);
    return (size_t)(next - buffer_text(&field->text));
}

static void move_caret(UiField *field, size_t to) {
    field->caret = to;
    field->is_all_selected = false;
}

// Replaces the selection or, if there is none, the bytes from `start` up to `end`.
static FieldNews replace(UiField *field, size_t start, size_t end, const char *text) {
    const char *old = buffer_text(&field->text);
    Buffer changed = {0};
    buffer_add(&changed, old, field->is_all_selected ? 0 : start);
    while (*text != '\0' && changed.length + field->text.length - end < FIELD_MAX_BYTES) {
        uint32_t code_point = utf8_next(&text);
        utf8_add(&changed, unicode_is_control(code_point) ? ' ' : code_point);
    }
    size_t caret = changed.length;
    buffer_add_text(&changed, field->is_all_selected ? "" : old + end);
    buffer_free(&field->text);
    field->text = changed;
    move_caret(field, caret);
    buffer_truncate(&field->problem, 0);
    return FIELD_CHANGED;
}

void ui_field_set(UiField *field, const char *text) {
    buffer_truncate(&field->text, 0);
    buffer_add_text(&field->text, text);
    buffer_truncate(&field->problem, 0);
    move_caret(field, field->text.length);
}

static void answer_moves(Ui *ui, UiField *field) {
    if (ui_take_key(ui, UI_LEFT)) {
        move_caret(field, field->is_all_selected ? 0 : before(field, field->caret));
    } else if (ui_take_key(ui, UI_RIGHT)) {
        move_caret(field, after(field, field->caret));
    } else if (ui_take_key(ui, UI_HOME)) {
        move_caret(field, 0);
    } else if (ui_take_key(ui, UI_END)) {
        move_caret(field, field->text.length);
    } else if (ui_take_key(ui, UI_CTRL | 'a')) {
        field->caret = field->text.length;
        field->is_all_selected = true;
    }
}

static FieldNews answer_keys(Ui *ui, UiField *field) {
    if (ui->event.kind == UI_TEXT) {
        ui->event.kind = UI_NOTHING;
        return replace(field, field->caret, field->caret, ui->event.text);
    }
    if (ui_take_key(ui, UI_BACKSPACE) || ui_take_key(ui, UI_SHIFT | UI_BACKSPACE)) {
        return replace(field, before(field, field->caret), field->caret, "");
    }
    if (ui_take_key(ui, UI_DELETE)) {
        return replace(field, field->caret, after(field, field->caret), "");
    }
    if (ui_take_key(ui, UI_ENTER)) {
        buffer_truncate(&field->problem, 0);
        return FIELD_ENTERED;
    }
    answer_moves(ui, field);
    return ui_take_key(ui, UI_ESCAPE) ? FIELD_ESCAPED : FIELD_IDLE;
}

// The gap between two characters that is nearest to `x_px`.
static size_t caret_at(const UiField *field, int32_t x_px) {
    const char *text = buffer_text(&field->text);
    const char *at = text;
    while (*at != '\0') {
        const char *next = at;
        int32_t width = font_glyph(font_builtin(FONT_DEFAULT), utf8_next(&next)).advance_px;
        if (x_px < width / 2) {
            break;
        }
        x_px -= width;
        at = next;
    }
    return (size_t)(at - text);
}

static void draw_typing(Ui *ui, UiField *field, Rect inside) {
    const Font *font = font_builtin(FONT_DEFAULT);
    const char *head = arena_slice(&ui->arena, buffer_text(&field->text), field->caret);
    const char *composed = buffer_text(&ui->composed);
    int32_t head_px = ui_text_width(head);
    int32_t caret_px = head_px + ui_text_width(composed);
    int64_t scroll_px = int_clamp(field->scroll_px, caret_px - inside.width + 1, caret_px);
    field->scroll_px = caret_px < inside.width ? 0 : (int32_t)scroll_px;

    Point pen = {inside.x - field->scroll_px, inside.y + (inside.height - font->height_px) / 2};
    Rect line = {pen.x, pen.y - 1, head_px, font->height_px + 2};
    Rect former = ui_clip(ui, inside);
    draw_box(&ui->draws, line, field->is_all_selected ? FILL_SELECTED : COLOR_CLEAR);
    pen.x += draw_text(&ui->draws, font, pen, INK_PLAIN, head);
    Rect underline = {pen.x, pen.y + font->height_px, caret_px - head_px, 1};
    draw_box(&ui->draws, underline, INK_NOTICE);
    pen.x += draw_text(&ui->draws, font, pen, INK_NOTICE, composed);
    draw_text(&ui->draws, font, pen, INK_PLAIN, buffer_text(&field->text) + field->caret);
    ui->caret = (Rect){pen.x, line.y, 1, line.height};
    draw_box(&ui->draws, ui->caret, ui->has_keyboard ? INK_ACCENT : COLOR_CLEAR);
    ui_unclip(ui, former);
}

FieldNews ui_field(Ui *ui, UiField *field, Rect area, const char *prompt) {
    Rect inside = rect_padded(area, MARGIN_PX, 0);
    bool has_focus = ui_focusable(ui, field, area);
    if (ui_take_click(ui, area)) {
        move_caret(field, caret_at(field, ui->mouse.x - inside.x + field->scroll_px));
    }
    FieldNews news = has_focus ? answer_keys(ui, field) : FIELD_IDLE;

    Color edge = has_focus && ui->has_keyboard ? INK_ACCENT : FILL_HOVER;
    ui_fill(ui, area, FILL_WINDOW);
    ui_outline(ui, area, field->problem.length > 0 ? INK_BAD : edge);
    if (field->text.length == 0 && !(has_focus && ui->composed.length > 0)) {
        ui_text(ui, rect_padded(inside, 2, 0), INK_FAINT, prompt);
    }
    if (has_focus) {
        draw_typing(ui, field, inside);
    } else {
        field->scroll_px = 0;
        ui_text(ui, inside, INK_PLAIN, buffer_text(&field->text));
    }
    if (has_focus && field->problem.length > 0) {
        ui->callout = arena_text(&ui->arena, field->problem.bytes);
        ui->callout_anchor = area;
    }
    return news;
}

void ui_field_free(UiField *field) {
    buffer_free(&field->text);
    buffer_free(&field->problem);
    *field = (UiField){0};
}
