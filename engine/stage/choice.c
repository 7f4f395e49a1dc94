#include "engine/containers/memory.h"
#include "engine/stage/dialog_layout.h"
#include "engine/stage/parts.h"
#include "engine/text/tr.h"

#include <assert.h>

void choice_clear(ChoiceState *choice) {
    for (int32_t i = 0; i < choice->asked.row_count; i++) {
        const ChoiceRow *row = &choice->asked.rows[i];
        free((char *)row->text);
        free((char *)row->detail);
        free((char *)row->help);
    }
    free((ChoiceRow *)choice->asked.rows);
    free(choice->line_tops_px);
    *choice = (ChoiceState){0};
}

// The part of the window's width that is in no column.
static int32_t trim_px(const Choice *asked, const Skin *skin) {
    return 2 * skin->padding_px.x + (asked->columns - 1) * CHOICE_COLUMN_GAP_PX;
}

static int32_t detail_room_px(const ChoiceState *choice) {
    return choice->detail_width_px > 0 ? choice->detail_width_px + CHOICE_DETAIL_GAP_PX : 0;
}

static int32_t column_px(const ChoiceState *choice) {
    return CHOICE_CURSOR_PX + choice->text_width_px + detail_room_px(choice);
}

static int32_t text_width_px(const Stage *stage, const ChoiceRow *row) {
    const ChoiceState *choice = &stage->dialog.choice;
    bool has_detail = row->detail && row->detail[0] != '\0';
    return choice->text_width_px + (has_detail ? 0 : detail_room_px(choice));
}

TextOptions choice_text_options(const Stage *stage, const ChoiceRow *row) {
    const ChoiceState *choice = &stage->dialog.choice;
    const Skin *skin = stage_skin(stage, choice->asked.skin);
    TextOptions options = skin_text_options(stage, skin, text_width_px(stage, row));
    TextOptions one_line = skin_text_options(stage, skin, 0);
    int64_t least_px = int_max(options.font.size_px * 2 / 3, SHRUNK_MIN_SIZE_PX);
    bool is_table = choice->detail_width_px > 0 || choice->asked.columns > 1;
    for (int32_t size_px = options.font.size_px; is_table && size_px >= least_px;
         size_px -= 1 + size_px / 32) {
        one_line.font = font_sized(&options.font, size_px);
        if (text_size_px(row->text, one_line).x <= options.width_px) {
            options.font = one_line.font;
            break;
        }
    }
    return options;
}

static void measure_widths(const Stage *stage, ChoiceState *choice, const Skin *skin) {
    const Choice *asked = &choice->asked;
    TextOptions options = skin_text_options(stage, skin, 0);
    int64_t text_px = 0;
    int64_t detail_px = 0;
    for (int32_t i = 0; i < asked->row_count; i++) {
        const ChoiceRow *row = &asked->rows[i];
        text_px = int_max(text_px, text_size_px(row->text, options).x);
        detail_px = int_max(detail_px, text_size_px(row->detail, options).x);
        choice->has_help |= row->help && row->help[0] != '\0';
    }
    int32_t screen_px = dialog_screen_area(stage).width;
    int32_t window_px = asked->width_px > 0 ? asked->width_px : screen_px;
    int32_t room_px = (window_px - trim_px(asked, skin)) / asked->columns - CHOICE_CURSOR_PX;
    choice->detail_width_px = (int32_t)int_clamp(detail_px, 0, int_max(room_px / 2, 1));
    room_px -= detail_room_px(choice);
    choice->text_width_px =
        (int32_t)int_max(asked->width_px > 0 ? room_px : int_min(text_px, room_px), 1);
}

void choice_measure(Stage *stage) {
    ChoiceState *choice = &stage->dialog.choice;
    const Skin *skin = stage_skin(stage, choice->asked.skin);
    int32_t columns = (int32_t)int_clamp(choice->asked.columns, 1, CHOICE_MAX_COLUMNS);
    choice->asked.columns = columns;
    measure_widths(stage, choice, skin);
    choice->line_count = (choice->asked.row_count + columns - 1) / columns;
    choice->line_tops_px = memory_new((size_t)choice->line_count + 1, sizeof(int32_t));
    for (int32_t i = 0; i < choice->asked.row_count; i++) {
        const ChoiceRow *row = &choice->asked.rows[i];
        TextOptions text = choice_text_options(stage, row);
        TextOptions detail = skin_text_options(stage, skin, choice->detail_width_px);
        int64_t height =
            int_max(text_size_px(row->text, text).y, text_size_px(row->detail, detail).y);
        height = int_min(height, stage->art->screen_px.y) + skin->line_gap_px;
        int32_t *top = &choice->line_tops_px[i / columns];
        top[1] = (int32_t)int_max(top[1], top[0] + height);
    }
}

static const char *check_rows(const Choice *choice) {
    if (choice->row_count > CHOICE_MAX_ROWS) {
        return tr("a choice may have at most 10,000 options");
    }
    const char *error = NULL;
    for (int32_t i = 0; i < choice->row_count && !error; i++) {
        error = stage_check_text(choice->rows[i].text);
        error = error ? error : stage_check_text(choice->rows[i].detail);
        error = error ? error : stage_check_text(choice->rows[i].help);
    }
    return error;
}

static void scroll_to_cursor(Stage *stage) {
    MessageLayout message = message_layout(stage);
    stage->dialog.choice.top_line = choice_layout(stage, &message).first_line;
    message_layout_free(&message);
}

const char *stage_choose(Stage *stage, const Choice *choice) {
    assert(choice->row_count > 0);
    const char *error = check_rows(choice);
    if (error) {
        return error;
    }
    dialog_open(stage, DIALOG_CHOICE);
    ChoiceRow *rows = memory_new((size_t)choice->row_count, sizeof *rows);
    for (int32_t i = 0; i < choice->row_count; i++) {
        rows[i] = choice->rows[i];
        rows[i].text = stage_copy_text(rows[i].text);
        rows[i].detail = stage_copy_text(rows[i].detail);
        rows[i].help = stage_copy_text(rows[i].help);
    }
    Choice *asked = &stage->dialog.choice.asked;
    *asked = *choice;
    asked->rows = rows;
    asked->cursor = (int32_t)int_clamp(choice->cursor, 0, choice->row_count - 1);
    asked->visible_rows = (int32_t)int_clamp(choice->visible_rows, 0, CHOICE_MAX_ROWS);
    asked->width_px = (int32_t)int_clamp(choice->width_px, 0, PICTURE_MAX_PX);
    asked->at_px.x = (int32_t)int_clamp(choice->at_px.x, -PICTURE_MAX_PX, PICTURE_MAX_PX);
    asked->at_px.y = (int32_t)int_clamp(choice->at_px.y, -PICTURE_MAX_PX, PICTURE_MAX_PX);
    choice_measure(stage);
    scroll_to_cursor(stage);
    return NULL;
}

// The height of the tallest run of rows that may be shown together.
static int32_t rows_height_px(const ChoiceState *choice, int32_t room_px) {
    const int32_t *tops = choice->line_tops_px;
    int32_t most = choice->asked.visible_rows > 0 ? choice->asked.visible_rows : CHOICE_MAX_ROWS;
    int32_t tallest_px = 0;
    int32_t first = 0;
    for (int32_t end = 1; end <= choice->line_count; end++) {
        while (end - first > most || (end - first > 1 && tops[end] - tops[first] > room_px)) {
            first++;
        }
        tallest_px = (int32_t)int_max(tallest_px, tops[end] - tops[first]);
    }
    return tallest_px;
}

static void find_rows(const ChoiceState *choice, ChoiceLayout *layout) {
    const int32_t *tops = choice->line_tops_px;
    int32_t height_px = layout->rows_area.height;
    int32_t end = choice->asked.cursor / choice->asked.columns + 1;
    int32_t first = (int32_t)int_min(choice->top_line, end - 1);
    while (tops[end] - tops[first] > height_px) {
        first++;
    }
    while (end < choice->line_count && tops[end + 1] - tops[first] <= height_px) {
        end++;
    }
    layout->first_line = first;
    layout->end_line = end;
}

// The height that a window placed by the author can have before it leaves the screen, or covers a
// message that it starts clear of.
static int32_t placed_room_px(const Stage *stage, const Choice *asked, Rect beside_message) {
    bool starts_clear = asked->at_px.y >= beside_message.y &&
                        asked->at_px.y < beside_message.y + beside_message.height;
    Rect area = starts_clear ? beside_message : dialog_screen_area(stage);
    int32_t above = asked->at_px.y - area.y;
    int32_t below = area.height - above;
    int32_t rooms[] = {below, 2 * (int32_t)int_min(above, below), above};
    return rooms[asked->anchor / 3];
}

static Anchor corner_by_message(const MessageLayout *message, bool is_narrower) {
    if (!message->skin) {
        return ANCHOR_CENTER;
    }
    if (message->position == POSITION_TOP) {
        return is_narrower ? ANCHOR_TOP_RIGHT : ANCHOR_TOP;
    }
    return is_narrower ? ANCHOR_BOTTOM_RIGHT : ANCHOR_BOTTOM;
}

ChoiceLayout choice_layout(const Stage *stage, const MessageLayout *message) {
    const ChoiceState *choice = &stage->dialog.choice;
    const Choice *asked = &choice->asked;
    const Skin *skin = stage_skin(stage, asked->skin);
    int32_t width = (int32_t)int_max(asked->width_px,
                                     column_px(choice) * asked->columns + trim_px(asked, skin));
    Rect room = message_room_beside(stage, message, width);

    // Each row brings half of the gap above it and half below, which count as padding.
    Point padding = {skin->padding_px.x,
                     (int32_t)int_max(skin->padding_px.y - skin->line_gap_px / 2, 0)};
    int32_t room_px = asked->placed ? placed_room_px(stage, asked, room) : room.height;
    int32_t rows_px = rows_height_px(choice, room_px - 2 * padding.y);
    Point size = {width, rows_px + 2 * padding.y};

    Point at = asked->at_px;
    Anchor anchor = asked->anchor;
    if (!asked->placed) {
        anchor = corner_by_message(message, width <= room.width);
        at = anchor_point(anchor, (Point){room.width, room.height});
        at = (Point){room.x + at.x, room.y + at.y};
    }
    Point pivot = anchor_point(anchor, size);
    ChoiceLayout layout = {skin, {at.x - pivot.x, at.y - pivot.y, size.x, size.y}};
    layout.rows_area = (Rect){layout.window.x + padding.x, layout.window.y + padding.y,
                              size.x - 2 * padding.x, rows_px};
    find_rows(choice, &layout);
    return layout;
}

Rect choice_row_area(const Stage *stage, const ChoiceLayout *layout, int32_t row) {
    const ChoiceState *choice = &stage->dialog.choice;
    const int32_t *tops = choice->line_tops_px;
    int32_t line = row / choice->asked.columns;
    int32_t column = row % choice->asked.columns;
    return (Rect){layout->rows_area.x + column * (column_px(choice) + CHOICE_COLUMN_GAP_PX),
                  layout->rows_area.y + tops[line] - tops[layout->first_line], column_px(choice),
                  tops[line + 1] - tops[line]};
}

// Left and right turn a whole page of a list that scrolls.
static int32_t page_rows(const Stage *stage) {
    MessageLayout message = message_layout(stage);
    ChoiceLayout layout = choice_layout(stage, &message);
    message_layout_free(&message);
    int32_t shown = layout.end_line - layout.first_line;
    return shown < stage->dialog.choice.line_count ? shown : 0;
}

static void move_cursor(Stage *stage, int32_t across, int32_t down) {
    ChoiceState *choice = &stage->dialog.choice;
    Choice *asked = &choice->asked;
    int32_t count = asked->row_count;
    int32_t line =
        (asked->cursor / asked->columns + down + choice->line_count) % choice->line_count;
    int32_t cursor =
        (int32_t)int_min(line * asked->columns + asked->cursor % asked->columns, count - 1);
    if (asked->columns > 1) {
        cursor = (cursor + across + count) % count;
    } else if (across != 0) {
        cursor = (int32_t)int_clamp(cursor + across * page_rows(stage), 0, count - 1);
    }
    if (cursor != asked->cursor) {
        asked->cursor = cursor;
        scroll_to_cursor(stage);
    }
}

static Cue close_choice(Stage *stage, int64_t answer, Cue cue, bool by_left) {
    stage->dialog.answer_cursor = stage->dialog.choice.asked.cursor;
    stage->dialog.answered_by_left = by_left;
    return dialog_close(stage, answer, cue);
}

// Puts the cursor on the row that the mouse is on, and returns its area; or an empty one.
static Rect point_at_row(Stage *stage, const ChoiceLayout *layout, Point mouse_px) {
    Choice *asked = &stage->dialog.choice.asked;
    int64_t end = int_min((int64_t)layout->end_line * asked->columns, asked->row_count);
    for (int32_t row = layout->first_line * asked->columns; row < end; row++) {
        Rect area = choice_row_area(stage, layout, row);
        if (rect_contains(area, mouse_px)) {
            asked->cursor = row;
            return area;
        }
    }
    return (Rect){0};
}

// Scrolls by one line, up or down, if there is another.
static void scroll_toward(Stage *stage, const ChoiceLayout *layout, int32_t y_px) {
    ChoiceState *choice = &stage->dialog.choice;
    Rect rows = layout->rows_area;
    int32_t line = y_px < rows.y ? layout->first_line - 1 : layout->end_line;
    if ((y_px < rows.y || y_px >= rows.y + rows.height) && line >= 0 && line < choice->line_count) {
        choice->asked.cursor = line * choice->asked.columns;
        scroll_to_cursor(stage);
    }
}

// A click on a row stands for `ok`; or for `left`, on the left half of a row that adjusts.
static void follow_mouse(Stage *stage, Presses *presses) {
    const Choice *asked = &stage->dialog.choice.asked;
    MessageLayout message = message_layout(stage);
    ChoiceLayout layout = choice_layout(stage, &message);
    message_layout_free(&message);
    Rect area = point_at_row(stage, &layout, presses->mouse_px);
    if (!presses->click) {
        return;
    }
    presses->ok = area.width > 0;
    if (presses->ok) {
        const ChoiceRow *row = &asked->rows[asked->cursor];
        presses->left =
            row->adjusts && !row->disabled && presses->mouse_px.x < area.x + area.width / 2;
    } else if (rect_contains(layout.window, presses->mouse_px)) {
        scroll_toward(stage, &layout, presses->mouse_px.y);
    }
}

Cue choice_step(Stage *stage, Presses presses) {
    const Choice *asked = &stage->dialog.choice.asked;
    int32_t before = asked->cursor;
    if (presses.points) {
        follow_mouse(stage, &presses);
    }
    int32_t across = presses.right - presses.left;
    const ChoiceRow *row = &asked->rows[asked->cursor];
    if (across != 0 && row->adjusts && !row->disabled) {
        return close_choice(stage, row->answer, CUE_MOVED, presses.left);
    }
    move_cursor(stage, across, presses.down - presses.up);

    row = &asked->rows[asked->cursor];
    if (presses.ok) {
        return row->disabled ? CUE_REFUSED : close_choice(stage, row->answer, CUE_ACCEPTED, false);
    }
    if (presses.cancel && asked->can_cancel) {
        return close_choice(stage, asked->cancel_answer, CUE_CANCELLED, false);
    }
    return asked->cursor != before ? CUE_MOVED : CUE_NONE;
}
