// The Breakpoints page.
#include "tools/debug/breakpoints.h"

#include "tools/watch/panel.h"

#include <inttypes.h>

static void condition_field(Panel *panel, Rect area) {
    Ui *ui = &panel->ui;
    UiField *field = &panel->breakpoints.condition;
    cut_left(&area, GAP_PX / 2);
    ui_text_left(ui, &area, INK_DIM, tr("Pause when"));
    FieldNews news = ui_field(ui, field, area, tr("A condition, such as player.x > 100"));
    if (news == FIELD_ESCAPED ||
        (news == FIELD_ENTERED &&
         debugger_break_when(panel->debugger, buffer_text(&field->text), buffer_text(&panel->event),
                             &field->problem))) {
        ui_field_set(field, "");
    }
    if (ui->focus == field) {
        ui->hint = tr("`Enter` add it   `Tab` go to the list   `self` is the selected event");
    }
}

// The first row, which cannot be removed.
static void errors_row(Panel *panel, Rect row, bool has_keys) {
    Ui *ui = &panel->ui;
    bool stops = debugger_stops_at_errors(panel->debugger);
    if (ui_checkbox(ui, cut_left(&row, ROW_PX), stops) || (has_keys && ui_take_key(ui, ' '))) {
        debugger_set_stops_at_errors(panel->debugger, !stops);
    }
    ui_text(ui, rect_padded(row, GAP_PX / 2, 0), stops ? INK_PLAIN : INK_FAINT,
            tr("when a script meets an error"));
}

static void breakpoint_row(Panel *panel, Rect row, const BreakpointRow *breakpoint, bool has_keys) {
    Ui *ui = &panel->ui;
    if (ui_checkbox(ui, cut_left(&row, ROW_PX), breakpoint->is_enabled) ||
        (has_keys && ui_take_key(ui, ' '))) {
        debugger_enable_breakpoint(panel->debugger, breakpoint->id, !breakpoint->is_enabled);
    }
    if (ui_icon_button(ui, cut_right(&row, ROW_PX), INK_DIM, ICON_CROSS,
                       tr("`Delete` Remove it")) ||
        (has_keys && ui_take_key(ui, UI_DELETE))) {
        debugger_remove_breakpoint(panel->debugger, breakpoint->id);
    }
    row = rect_padded(row, GAP_PX / 2, 0);
    int64_t hits = breakpoint->hit_count;
    if (hits > 0) {
        ui_text_right(ui, &row, INK_FAINT,
                      ui_format(ui, tr_count("%" PRId64 " time", "%" PRId64 " times", hits), hits));
    }
    const char *text = breakpoint->kind == BREAK_AT_LINE
                           ? ui_format(ui, tr_in("breakpoint", "before %s"), breakpoint->text)
                           : breakpoint->text;
    if (breakpoint->kind == BREAK_AT_LINE) {
        Rect link = row;
        panel_link(panel, cut_left(&link, ui_text_width(text)), breakpoint->source);
    }
    ui_text_left(ui, &row, breakpoint->is_enabled ? INK_PLAIN : INK_FAINT, text);
    ui_prose(ui, row, INK_BAD, breakpoint->problem);
}

void breakpoints_page(Panel *panel, Rect area) {
    Ui *ui = &panel->ui;
    UiList *list = &panel->breakpoints.list;
    area = ui_card(ui, area, NULL);
    condition_field(panel, cut_top(&area, CONTROL_PX));
    cut_top(&area, GAP_PX);
    const char *advice = tr("To pause before a line, click its number under Scripts.\n"
                            "To pause when a variable changes, click the ring beside it.");
    if (area.height > 8 * ROW_PX) {
        ui_placeholder(ui,
                       cut_bottom(&area, ui_paragraph_height(ui, advice, area.width - GAP_PX) + 4),
                       advice);
    }

    BreakpointRows breakpoints = debugger_breakpoints(panel->debugger, &ui->arena);
    UiRows rows = ui_list_begin(ui, list, area, breakpoints.count + 1);
    for (int32_t i = 0; i < rows.count; i++) {
        bool has_keys = rows.has_focus && i == ui_list_selected(&rows);
        Rect row = ui_list_row(ui, &rows, i);
        if (rows.first + i == 0) {
            errors_row(panel, row, has_keys);
        } else {
            breakpoint_row(panel, row, &breakpoints.items[rows.first + i - 1], has_keys);
        }
    }
    if (ui_list_end(ui, &rows) && list->selected > 0) {
        panel_show_source(panel, breakpoints.items[list->selected - 1].source);
    }
    if (rows.has_focus) {
        ui->hint = tr("`Space` turn on or off   `Delete` remove   `Enter` show its line");
    }
}
