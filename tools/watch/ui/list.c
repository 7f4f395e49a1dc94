#include "tools/watch/ui/list.h"

#include "engine/containers/name_table.h"

enum { SCROLLBAR_PX = 10, THUMB_MIN_PX = 20 };

static bool answer_keys(Ui *ui, UiList *list, int32_t row_count, int32_t page_rows) {
    int32_t row = list->selected;
    if (ui_take_key(ui, UI_UP)) {
        row--;
    } else if (ui_take_key(ui, UI_DOWN)) {
        row++;
    } else if (ui_take_key(ui, UI_PAGE_UP)) {
        row -= page_rows;
    } else if (ui_take_key(ui, UI_PAGE_DOWN)) {
        row += page_rows;
    } else if (ui_take_key(ui, UI_HOME)) {
        row = 0;
    } else if (ui_take_key(ui, UI_END)) {
        row = row_count - 1;
    } else {
        return false;
    }
    list->selected = (int32_t)int_clamp(row, 0, row_count - 1);
    list->reveal = REVEAL_NEAREST;
    return true;
}

static void reveal_selected(UiList *list, int32_t height_px) {
    int64_t top_px = (int64_t)list->selected * ROW_PX;
    int64_t margin_px = height_px / ROW_PX / 6 * (int64_t)ROW_PX;
    bool is_near_edge = top_px - margin_px < list->scroll_px ||
                        top_px + ROW_PX + margin_px > list->scroll_px + height_px;
    if (list->reveal == REVEAL_MIDDLE && is_near_edge) {
        list->scroll_px = top_px - height_px / ROW_PX / 2 * ROW_PX;
    } else if (list->reveal == REVEAL_NEAREST) {
        list->scroll_px = int_clamp(list->scroll_px, top_px + ROW_PX - height_px, top_px);
    }
    list->reveal = REVEAL_NOT;
}

static void scrollbar(Ui *ui, UiList *list, Rect track, int64_t most_px) {
    int64_t share_px = (int64_t)track.height * track.height / (most_px + track.height);
    int32_t thumb_px = (int32_t)int_min(int_max(share_px, THUMB_MIN_PX), track.height);
    int32_t travel_px = track.height - thumb_px;
    bool was_dragged = ui->dragged == list;
    bool is_dragged = ui_drag(ui, list, track);
    if (is_dragged && travel_px > 0) {
        int32_t mouse_px = ui->mouse.y - track.y;
        if (!was_dragged) {
            int32_t into_px = mouse_px - (int32_t)(list->scroll_px * travel_px / most_px);
            list->grab_px = into_px >= 0 && into_px < thumb_px ? into_px : thumb_px / 2;
        }
        list->scroll_px = int_clamp(mouse_px - list->grab_px, 0, travel_px) * most_px / travel_px;
    }
    Rect thumb = rect_padded(track, 3, 0);
    cut_top(&thumb, (int32_t)(list->scroll_px * travel_px / most_px));
    bool is_lit = is_dragged || ui_is_hovered(ui, track);
    ui_fill(ui, cut_top(&thumb, thumb_px), is_lit ? INK_FAINT : FILL_HOVER);
}

int32_t ui_scroll(Ui *ui, UiList *list, Rect *area, int64_t height_px) {
    int64_t most_px = int_max(height_px - area->height, 0);
    if (list->follows_end && !list->has_left_end) {
        list->scroll_px = most_px;
    }
    if (ui->event.kind == UI_WHEEL && ui_is_hovered(ui, *area)) {
        list->scroll_px += ui->event.wheel_px;
    }
    reveal_selected(list, area->height);
    list->scroll_px = int_clamp(list->scroll_px, 0, most_px);
    if (most_px > 0) {
        scrollbar(ui, list, cut_right(area, SCROLLBAR_PX), most_px);
    }
    list->has_left_end = list->scroll_px < most_px;
    return (int32_t)list->scroll_px;
}

UiRows ui_list_begin(Ui *ui, UiList *list, Rect area, int32_t row_count) {
    UiRows rows = {.list = list, .has_focus = row_count > 0 && ui_focusable(ui, list, area)};
    if (row_count > 0) {
        list->selected = (int32_t)int_min(list->selected, row_count - 1);
    }
    rows.was_picked = rows.has_focus && answer_keys(ui, list, row_count, area.height / ROW_PX);
    ui_scroll(ui, list, &area, (int64_t)row_count * ROW_PX);

    // The click is not consumed, so that a widget in the row can have it too.
    int64_t clicked = (ui->mouse.y - area.y + list->scroll_px) / ROW_PX;
    if (ui->event.kind == UI_PRESS && ui_is_hovered(ui, area) && clicked < row_count) {
        list->selected = (int32_t)clicked;
        rows.was_picked = true;
    }
    int64_t end = (list->scroll_px + area.height + ROW_PX - 1) / ROW_PX;
    rows.first = (int32_t)(list->scroll_px / ROW_PX);
    rows.count = area.height > 0 ? (int32_t)int_min(end, row_count) - rows.first : 0;
    rows.was_picked = rows.was_picked && ui_list_selected(&rows) != NOT_FOUND;
    rows.area = area;
    rows.former_clip = ui_clip(ui, area);
    return rows;
}

Rect ui_list_row_area(const UiRows *rows, int32_t i) {
    int32_t y = rows->area.y + i * ROW_PX - (int32_t)(rows->list->scroll_px % ROW_PX);
    return (Rect){rows->area.x, y, rows->area.width, ROW_PX};
}

Rect ui_list_row(Ui *ui, const UiRows *rows, int32_t i) {
    Rect row = ui_list_row_area(rows, i);
    if (i == ui_list_selected(rows) && rows->has_focus) {
        ui_fill(ui, row, FILL_SELECTED);
    } else if (i == ui_list_selected(rows) || ui_is_hovered(ui, row)) {
        ui_fill(ui, row, FILL_RAISED);
    }
    return rect_padded(row, GAP_PX / 2, 0);
}

int32_t ui_list_selected(const UiRows *rows) {
    int32_t i = rows->list->selected - rows->first;
    return i >= 0 && i < rows->count ? i : NOT_FOUND;
}

bool ui_list_end(Ui *ui, const UiRows *rows) {
    int32_t selected = ui_list_selected(rows);
    bool is_chosen = false;
    if (selected != NOT_FOUND) {
        is_chosen = (rows->has_focus && ui_take_key(ui, UI_ENTER)) ||
                    (ui->event.clicks == 2 && ui_take_click(ui, ui_list_row_area(rows, selected)));
    } else if (rows->has_focus && rows->list->selected == NOT_FOUND && rows->count > 0) {
        rows->list->selected = rows->first; // So that the focus can be seen.
    }
    ui_unclip(ui, rows->former_clip);
    return is_chosen;
}

void ui_list_show(UiList *list, int32_t row) {
    list->selected = row;
    list->reveal = REVEAL_MIDDLE;
}
