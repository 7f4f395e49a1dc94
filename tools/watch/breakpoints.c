// The Breakpoints page.
#include "tools/debug/breakpoints.h"

#include "tools/watch/panel.h"

#include <inttypes.h>
#include <string.h>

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
    if (breakpoint->event[0] != '\0') {
        ui_text_left(ui, &row, INK_DIM,
                     ui_format(ui, tr_in("breakpoint", "in %s"),
                               debugger_key_name(breakpoint->event, &ui->arena)));
    }
    if (breakpoint->condition[0] != '\0') {
        ui_text(ui, row, INK_DIM,
                ui_format(ui, tr_in("breakpoint", "only if %s"), breakpoint->condition));
    }
}

// A row of the list: a breakpoint, or a line of its problem. The first has neither.
typedef struct {
    const BreakpointRow *breakpoint;
    const char *problem;
} ListRow;

typedef ARRAY(ListRow) ListRows;

static ListRows list_rows(Panel *panel) {
    Ui *ui = &panel->ui;
    BreakpointRows breakpoints = debugger_breakpoints(panel->debugger, &ui->arena);
    ListRows rows = {0};
    ARRAY_PUSH_IN(&ui->arena, &rows, (ListRow){0});
    for (int32_t i = 0; i < breakpoints.count; i++) {
        ARRAY_PUSH_IN(&ui->arena, &rows, (ListRow){&breakpoints.items[i]});
        UiLines problem = ui_wrap(ui, breakpoints.items[i].problem, ui->screen.width - 4 * ROW_PX);
        for (int32_t j = 0; j < problem.count; j++) {
            ARRAY_PUSH_IN(&ui->arena, &rows, (ListRow){&breakpoints.items[i], problem.items[j]});
        }
    }
    return rows;
}

void panel_edit_breakpoint(Panel *panel, SourceLine source) {
    ListRows rows = list_rows(panel);
    for (int32_t i = 1; i < rows.count; i++) {
        SourceLine at = rows.items[i].breakpoint->source;
        if (!rows.items[i].problem && at.line == source.line && strcmp(at.path, source.path) == 0) {
            ui_list_show(&panel->breakpoints.list, i);
        }
    }
    panel_turn_to(panel, PAGE_BREAKPOINTS);
    panel->ui.focus = &panel->breakpoints.line_condition;
}

static void event_checkbox(Panel *panel, Rect area, const BreakpointRow *breakpoint) {
    Ui *ui = &panel->ui;
    bool is_narrowed = breakpoint->event[0] != '\0';
    const char *event = is_narrowed ? breakpoint->event : buffer_text(&panel->event);
    if (event[0] == '\0') {
        ui_text(ui, area, INK_FAINT, tr("Select an event, to pause only in that."));
        return;
    }
    if (ui_checkbox(ui, cut_left(&area, ROW_PX), is_narrowed)) {
        debugger_narrow_breakpoint(panel->debugger, breakpoint->id, breakpoint->condition,
                                   is_narrowed ? "" : event,
                                   &panel->breakpoints.line_condition.problem);
    }
    ui_prose(ui, area, INK_PLAIN,
             ui_format(ui, tr("Only in `%s`"), debugger_key_name(event, &ui->arena)));
}

// The condition and the event of the selected breakpoint at a line.
static void narrowing_form(Panel *panel, Rect area, const BreakpointRow *breakpoint) {
    Ui *ui = &panel->ui;
    BreakpointsPage *page = &panel->breakpoints;
    UiField *field = &page->line_condition;
    if (page->narrowed != breakpoint->id) {
        page->narrowed = breakpoint->id;
        ui_field_set(field, breakpoint->condition);
    }
    area = rect_padded(area, GAP_PX / 2, 0);
    Rect line = cut_top(&area, CONTROL_PX);
    ui_text_left(ui, &line, INK_DIM, tr("Only if"));
    FieldNews news = ui_field(ui, field, line, tr("A condition, such as self.hp < 3"));
    if (news == FIELD_ESCAPED ||
        (news == FIELD_ENTERED &&
         debugger_narrow_breakpoint(panel->debugger, breakpoint->id, buffer_text(&field->text),
                                    breakpoint->event, &field->problem))) {
        page->narrowed = 0;
        ui->focus = &page->list;
    }
    if (ui->focus == field) {
        ui->hint = tr("`Enter` set it   Names are as on that line.");
    }
    event_checkbox(panel, cut_top(&area, CONTROL_PX), breakpoint);
}

void breakpoints_page(Panel *panel, Rect area) {
    Ui *ui = &panel->ui;
    UiList *list = &panel->breakpoints.list;
    area = ui_card(ui, area, NULL);
    condition_field(panel, cut_top(&area, CONTROL_PX));
    cut_top(&area, GAP_PX);
    ListRows lines = list_rows(panel);
    const BreakpointRow *selected =
        lines.items[int_clamp(list->selected, 0, lines.count - 1)].breakpoint;
    bool has_form = selected && selected->kind == BREAK_AT_LINE;
    Rect form = area;
    if (has_form) {
        area = cut_top(&form, (int32_t)int_min((int64_t)lines.count * ROW_PX,
                                               area.height - 2 * CONTROL_PX - GAP_PX));
        cut_top(&form, GAP_PX);
    }
    const char *advice = tr("To pause before a line, click its number under Scripts.\n"
                            "To pause when a variable changes, click the ring beside it.");
    if (!has_form && area.height > 8 * ROW_PX) {
        ui_placeholder(ui,
                       cut_bottom(&area, ui_paragraph_height(ui, advice, area.width - GAP_PX) + 4),
                       advice);
    }

    UiRows rows = ui_list_begin(ui, list, area, lines.count);
    for (int32_t i = 0; i < rows.count; i++) {
        ListRow line = lines.items[rows.first + i];
        bool has_keys = rows.has_focus && i == ui_list_selected(&rows);
        Rect row = ui_list_row(ui, &rows, i);
        if (!line.breakpoint) {
            errors_row(panel, row, has_keys);
        } else if (line.problem) {
            cut_left(&row, ROW_PX + GAP_PX / 2);
            ui_prose(ui, row, INK_BAD, line.problem);
        } else {
            breakpoint_row(panel, row, line.breakpoint, has_keys);
        }
    }
    if (ui_list_end(ui, &rows) && list->selected > 0) {
        panel_show_source(panel, lines.items[list->selected].breakpoint->source);
    }
    if (has_form) {
        narrowing_form(panel, form, selected);
    }
    if (rows.has_focus) {
        ui->hint = tr("`Space` turn on or off   `Delete` remove   `Enter` show its line");
    }
}
