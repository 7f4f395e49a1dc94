// The history pane: who changed the selected variable, with a rewind to each change.
#include "tools/debug/history.h"

#include "tools/debug/rewind.h"
#include "tools/watch/panel.h"

#include <inttypes.h>
#include <string.h>

// Finding a history replays the game, so it starts only once the selection has rested this long.
enum { SETTLE_MS = 250 };

static void change_row(Panel *panel, Rect row, const Change *change, int64_t tick_shown) {
    Ui *ui = &panel->ui;
    bool is_to_come = change->tick > tick_shown;
    int64_t last_tick = debugger_timeline(panel->debugger).last_tick;
    const char *widest = ui_format(ui, " %" PRId64, int_max(last_tick, change->frame));
    Rect frame = cut_left(&row, ui_text_width(widest) + 2 * GAP_PX);
    if (change->tick == tick_shown && debugger_is_paused(panel->debugger)) {
        ui_icon(ui, (Rect){frame.x, frame.y, 4, frame.height}, INK_NOTICE, ICON_FOLDED);
    }
    cut_right(&frame, 2 * GAP_PX);
    ui_text_right(ui, &frame, INK_FAINT, ui_format(ui, "%" PRId64, change->frame));
    if (ui_is_hovered(ui, row)) {
        ui->tip = ui_format(ui, tr("Click to rewind to frame %" PRId64 ", when %s made it %s"),
                            change->frame, change->who, change->new_value);
    }
    Rect values = cut_left(&row, row.width / 3);
    Rect old = values;
    cut_left(&values,
             ui_text(ui, cut_left(&old, (old.width - ROW_PX) / 2), INK_FAINT, change->old_value));
    ui_icon(ui, cut_left(&values, ROW_PX), INK_FAINT, ICON_ARROW);
    ui_text(ui, values, is_to_come ? INK_FAINT : INK_PLAIN, change->new_value);
    cut_left(&row, GAP_PX / 2);
    panel_source_link(panel, &row, change->source);
    ui_text(ui, row, is_to_come ? INK_FAINT : INK_PLAIN, change->who);
}

static void change_list(Panel *panel, Rect area, int32_t count) {
    Ui *ui = &panel->ui;
    UiRows rows = ui_list_begin(ui, &panel->variables.changes, area, count);
    Changes changes = debugger_changes(panel->debugger, rows.first, rows.count, &ui->arena);
    int64_t tick_shown = debugger_timeline(panel->debugger).tick;
    bool is_chosen = false;
    for (int32_t i = 0; i < changes.count; i++) {
        change_row(panel, ui_list_row(ui, &rows, i), &changes.items[i], tick_shown);
        is_chosen |= ui_take_click(ui, ui_list_row_area(&rows, i));
    }
    int32_t selected = ui_list_selected(&rows);
    is_chosen |= ui_list_end(ui, &rows);
    if (!rows.has_focus || selected == NOT_FOUND || selected >= changes.count) {
        return;
    }
    ui->hint = tr("`Enter` rewind to that frame   `Right` show the line that did it");
    if (is_chosen) {
        debugger_rewind(panel->debugger, changes.items[selected].tick);
    } else if (ui_take_key(ui, UI_RIGHT)) {
        panel_show_source(panel, changes.items[selected].source);
    }
}

void history_pane(Panel *panel, Rect area) {
    Ui *ui = &panel->ui;
    VariablesPage *page = &panel->variables;
    const char *key = buffer_text(&page->followed_key);
    Rect heading;
    area = ui_card(ui, area, &heading);
    if (key[0] == '\0') {
        ui_text(ui, heading, INK_DIM, tr("History"));
        ui_placeholder(ui, area, tr("Select a variable to see who changed it, and when."));
        return;
    }
    if (strcmp(key, debugger_followed(panel->debugger)) != 0) {
        if (panel->now_ns - page->followed_since_ns < (int64_t)SETTLE_MS * MILLISECOND_NS) {
            ui_text(ui, heading, INK_DIM, tr("History"));
            return;
        }
        debugger_follow(panel->debugger, key);
        page->changes = (UiList){.selected = NOT_FOUND};
    }
    ui_prose(ui, heading, INK_DIM,
             ui_format(ui, tr("History of `%s`"), debugger_followed_name(panel->debugger)));
    int32_t count = debugger_change_count(panel->debugger);
    if (count == 0) {
        ui_placeholder(ui, area, tr("Nothing has changed it lately."));
    }
    change_list(panel, area, count);
}
