#include "engine/art/paint.h"
#include "engine/stage/dialog_layout.h"
#include "engine/stage/markup.h"
#include "engine/text/utf8.h"
#include "engine/view/parts.h"
#include "engine/view/view.h"

#include <inttypes.h>
#include <string.h>

enum { BOB_FRAMES = 20 };

static const Color disabled_tint = 0xffffff70;

// A triangle whose tip is at `tip`.
static void draw_arrow(DrawList *list, Point tip, Direction direction, Color color) {
    Point step = direction_step(direction);
    for (int32_t i = 0; i < ARROW_PX; i++) {
        Point at = {tip.x - step.x * i, tip.y - step.y * i};
        Rect stroke = step.x != 0 ? (Rect){at.x, at.y - i, 1, 2 * i + 1}
                                  : (Rect){at.x - i, at.y, 2 * i + 1, 1};
        draw_box(list, stroke, color);
    }
}

static int32_t bob_px(const Stage *stage) {
    return (int32_t)(stage->frame / BOB_FRAMES % 2);
}

static void draw_highlight(DrawList *list, const Skin *skin, Rect area) {
    Color color = color_faded(skin->accent, 1, 5);
    draw_box(list, (Rect){area.x + 1, area.y, area.width - 2, 1}, color);
    draw_box(list, (Rect){area.x, area.y + 1, area.width, area.height - 2}, color);
    draw_box(list, (Rect){area.x + 1, area.y + area.height - 1, area.width - 2, 1}, color);
}

// An arrow on a window's top or bottom edge, to say that there is more that way.
static void draw_more(DrawList *list, const Stage *stage, const Skin *skin, Rect window, int32_t x,
                      Direction direction) {
    int32_t step = direction_step(direction).y;
    int32_t edge = direction == DIRECTION_UP ? window.y : window.y + window.height - 1;
    int32_t inset = (int32_t)int_max(skin->padding_px.y - ARROW_PX + 1, 3);
    Point tip = {x, edge - step * (inset + bob_px(stage))};
    draw_arrow(list, (Point){tip.x + 1, tip.y + 1}, direction, skin->shadow);
    draw_arrow(list, tip, direction, skin->accent);
}

static void draw_message(DrawList *list, const Stage *stage, const MessageLayout *message) {
    const Skin *skin = message->skin;
    Rect window = message->window;
    Ink ink = skin_ink(skin);
    view_window(list, skin, window);
    draw_cel(list, &message->face, message->face_area);
    view_text_run(list, stage, &message->text,
                  (TextRun){message->text_at, ink, message->first_line, message->end_letter});
    if (message->plate.width > 0) {
        ink.color = skin->accent;
        view_window(list, skin, message->plate);
        view_text(list, stage, &message->speaker, message->speaker_at, ink);
    }
    if (message->complete && stage->dialog.open == DIALOG_MESSAGE) {
        int32_t x = window.x + window.width - skin->padding_px.x - 1;
        draw_more(list, stage, skin, window, x, DIRECTION_DOWN);
    }
}

static void draw_markup(DrawList *list, const Stage *stage, const Skin *skin, const char *text,
                        TextOptions options, Rect area) {
    TextLayout layout = text_layout(text, options);
    Point at = {area.x, area.y + (area.height - layout.size_px.y) / 2};
    view_text(list, stage, &layout, at, skin_ink(skin));
    text_layout_free(&layout);
}

static void draw_row(DrawList *list, const Stage *stage, const Skin *skin, int32_t index,
                     Rect area) {
    const ChoiceState *choice = &stage->dialog.choice;
    const ChoiceRow *row = &choice->asked.rows[index];
    if (index == choice->asked.cursor) {
        int32_t bleed = skin->padding_px.x / 2 - 1;
        draw_highlight(list, skin,
                       (Rect){area.x - bleed, area.y, area.width + 2 * bleed, area.height});
        draw_arrow(list, (Point){area.x + ARROW_PX - 1 + bob_px(stage), area.y + area.height / 2},
                   DIRECTION_RIGHT, skin->accent);
    }
    int32_t first = list->count;
    TextOptions options = choice_text_options(stage, row);
    Rect text = {area.x + CHOICE_CURSOR_PX, area.y, options.width_px, area.height};
    Rect detail = {area.x + area.width - choice->detail_width_px, area.y, choice->detail_width_px,
                   area.height};
    draw_markup(list, stage, skin, row->text, options, text);
    options = skin_text_options(stage, skin, detail.width);
    options.align = ALIGN_RIGHT;
    draw_markup(list, stage, skin, row->detail, options, detail);
    draw_tinted(list, first, row->disabled ? disabled_tint : COLOR_WHITE);
}

static void draw_choice(DrawList *list, const Stage *stage, const MessageLayout *message) {
    const ChoiceState *choice = &stage->dialog.choice;
    ChoiceLayout layout = choice_layout(stage, message);
    view_window(list, layout.skin, layout.window);
    int32_t columns = choice->asked.columns;
    int64_t end = int_min((int64_t)layout.end_line * columns, choice->asked.row_count);
    for (int32_t i = layout.first_line * columns; i < end; i++) {
        draw_row(list, stage, layout.skin, i, choice_row_area(stage, &layout, i));
    }
    int32_t middle = layout.window.x + layout.window.width / 2;
    if (layout.first_line > 0) {
        draw_more(list, stage, layout.skin, layout.window, middle, DIRECTION_UP);
    }
    if (layout.end_line < choice->line_count) {
        draw_more(list, stage, layout.skin, layout.window, middle, DIRECTION_DOWN);
    }
}

// Plain text in the middle of `area`.
static void draw_label(DrawList *list, const Stage *stage, const Skin *skin, const char *text,
                       Rect area, Color color) {
    Buffer escaped = {0};
    markup_escape(text, &escaped);
    TextLayout layout = text_layout(buffer_text(&escaped), skin_text_options(stage, skin, 0));
    Point at = {area.x + (area.width - layout.size_px.x + 1) / 2,
                area.y + (area.height - layout.size_px.y + 1) / 2};
    view_text(list, stage, &layout, at, (Ink){color, skin->outline, skin->shadow});
    text_layout_free(&layout);
    buffer_free(&escaped);
}

// The name so far, a letter to each slot if there is room for that.
static void draw_name_field(DrawList *list, const Stage *stage, const Skin *skin, Rect area) {
    const NameEntry *entry = &stage->dialog.name.asked;
    int32_t slot_px = skin_font(stage->art, skin).height_px;
    int32_t underline_y = area.y + area.height;
    if (slot_px * entry->max_letters > area.width) {
        draw_label(list, stage, skin, entry->text, area, skin->text);
        draw_box(list, (Rect){area.x, underline_y, area.width, 1}, skin->accent);
        return;
    }
    const char *rest = entry->text;
    bool is_next = true;
    Rect slot = {area.x + (area.width - slot_px * entry->max_letters) / 2, area.y, slot_px,
                 area.height};
    for (int32_t i = 0; i < entry->max_letters; i++, slot.x += slot_px) {
        Color underline = color_faded(skin->text, 2, 5);
        if (*rest != '\0') {
            Buffer letter = {0};
            utf8_add(&letter, utf8_next(&rest));
            draw_label(list, stage, skin, letter.bytes, slot, skin->text);
            buffer_free(&letter);
        } else if (is_next) {
            underline = skin->accent;
            is_next = false;
        }
        draw_box(list, (Rect){slot.x + 1, underline_y, slot_px - 2, 1}, underline);
    }
}

static void draw_key(DrawList *list, const Stage *stage, const Skin *skin, Point key, Rect area) {
    const NameState *name = &stage->dialog.name;
    bool is_button = key.y == NAME_BUTTON_ROW;
    int32_t columns = name_key_columns(key.y);
    bool is_pointed_at = name->cursor.y == key.y && name->cursor.x / columns == key.x / columns;
    if (is_pointed_at) {
        draw_highlight(list, skin, area);
        draw_border(list, area, skin->accent);
    } else if (is_button) {
        draw_box(list, rect_inset(area, 1), color_faded(skin->text, 1, 8));
    }
    Buffer label = {0};
    name_key_label(name->asked.letters, key, &label);
    bool is_this_page = is_button && key.x / columns == (int32_t)name->asked.letters;
    draw_label(list, stage, skin, label.bytes, area, is_this_page ? skin->accent : skin->text);
    if (label.bytes[0] == ' ') {
        draw_box(list,
                 (Rect){area.x + area.width / 4, area.y + area.height * 3 / 4, area.width / 2, 1},
                 color_faded(skin->text, 2, 5));
    }
    buffer_free(&label);
}

static void draw_name_entry(DrawList *list, const Stage *stage, const MessageLayout *message) {
    EntryLayout layout = name_layout(stage, message);
    Rect field = layout.inside;
    field.height = layout.cell_px.y - 1;
    view_window(list, layout.skin, layout.window);
    draw_name_field(list, stage, layout.skin, field);
    for (Point key = {0, 0}; key.y < NAME_ROWS; key.y++) {
        for (key.x = 0; key.x < NAME_COLUMNS; key.x += name_key_columns(key.y)) {
            draw_key(list, stage, layout.skin, key, name_key_area(&layout, key));
        }
    }
}

static int32_t label_width_px(const Stage *stage, const Skin *skin, const char *text) {
    Buffer escaped = {0};
    markup_escape(text, &escaped);
    TextLayout layout = text_layout(buffer_text(&escaped), skin_text_options(stage, skin, 0));
    int32_t width_px = layout.size_px.x;
    text_layout_free(&layout);
    buffer_free(&escaped);
    return width_px;
}

Rect view_name_caret(const Stage *stage) {
    const NameEntry *entry = &stage->dialog.name.asked;
    MessageLayout message = message_layout(stage);
    EntryLayout layout = name_layout(stage, &message);
    message_layout_free(&message);
    int32_t slot_px = skin_font(stage->art, layout.skin).height_px;
    int32_t whole_px = slot_px * entry->max_letters;
    int32_t used_px = slot_px * (int32_t)utf8_count(entry->text, strlen(entry->text));
    if (whole_px > layout.inside.width) {
        whole_px = used_px = label_width_px(stage, layout.skin, entry->text);
    }
    return (Rect){layout.inside.x + (layout.inside.width - whole_px) / 2 + used_px, layout.inside.y,
                  slot_px, layout.cell_px.y};
}

void view_name_composing(DrawList *list, const Stage *stage, const char *text) {
    const Skin *skin = stage_skin(stage, stage->dialog.name.asked.skin);
    Rect screen = dialog_screen_area(stage);
    Rect area = view_name_caret(stage);
    area.width = label_width_px(stage, skin, text) + area.width / 2;
    area.x = (int32_t)int_min(area.x, screen.x + screen.width - area.width);
    Skin plain = *skin;
    plain.outline = plain.shadow = 0;
    draw_box(list, area, COLOR_WHITE);
    draw_label(list, stage, &plain, text, area, COLOR_BLACK);
    draw_border(list, area, skin->accent);
}

static void draw_number_entry(DrawList *list, const Stage *stage, const MessageLayout *message) {
    const NumberState *number = &stage->dialog.number;
    const NumberEntry *entry = &number->asked;
    EntryLayout layout = number_layout(stage, message);
    const Skin *skin = layout.skin;
    Rect inside = layout.inside;
    Buffer text = {0};
    buffer_format(&text, "%s%0*" PRId64, entry->value < 0 ? "-" : "", number_digits(entry),
                  entry->value < 0 ? -entry->value : entry->value);
    int32_t count = (int32_t)text.length;

    view_window(list, skin, layout.window);
    for (int32_t i = 0; i < count; i++) {
        int32_t digit = count - 1 - i;
        Rect area = number_digit_area(&layout, digit);
        if (digit == number->digit) {
            int32_t middle = area.x + area.width / 2;
            int32_t bottom = inside.y + inside.height - 1;
            draw_highlight(list, skin, area);
            draw_arrow(list, (Point){middle, inside.y}, DIRECTION_UP, skin->accent);
            draw_arrow(list, (Point){middle, bottom}, DIRECTION_DOWN, skin->accent);
        }
        draw_label(list, stage, skin, (char[]){text.bytes[i], '\0'}, area, skin->text);
    }
    buffer_free(&text);
}

void view_dialog(DrawList *list, const Stage *stage) {
    if (stage->dialog.is_hidden) {
        return;
    }
    MessageLayout message = message_layout(stage);
    if (message.skin) {
        draw_message(list, stage, &message);
    }
    if (stage->dialog.open == DIALOG_CHOICE) {
        draw_choice(list, stage, &message);
    } else if (stage->dialog.open == DIALOG_NAME) {
        draw_name_entry(list, stage, &message);
    } else if (stage->dialog.open == DIALOG_NUMBER) {
        draw_number_entry(list, stage, &message);
    }
    message_layout_free(&message);
}
