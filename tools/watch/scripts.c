// The page of running scripts, with the calls and locals of one.
#include "engine/containers/memory.h"
#include "tools/watch/desk.h"

#include <math.h>

enum { SHARE_BAR_PX = 44, MOST_SCRIPT_ROWS = 6, MOST_CALL_ROWS = 4, CARD_FRAME_PX = ROW_PX + 14 };

static const SourceLine nowhere = {""};

static void open_source(Desk *desk, SourceLine source) {
    if (source.path[0] != '\0') {
        buffer_set_text(&desk->scripts.path, source.path);
        ui_list_show(&desk->scripts.lines, source.line - 1);
        desk->scripts.is_choosing_file = false;
    }
}

static void select_script(Desk *desk, int64_t script) {
    CallRows calls = debugger_calls(desk->debugger, script, &desk->ui.arena);
    int32_t position = debugger_script_position(desk->debugger, script);
    ScriptRows rows = debugger_scripts(desk->debugger, position, 1, &desk->ui.arena);
    if (rows.count > 0) {
        buffer_set_text(&desk->event, rows.items[0].event_key);
    }
    desk->scripts.script = script;
    desk->scripts.calls = (UiList){0};
    open_source(desk, calls.count > 0 ? calls.items[0].source : nowhere);
}

void desk_show_source(Desk *desk, SourceLine source) {
    if (source.path[0] != '\0') {
        open_source(desk, source);
        desk_turn_to(desk, PAGE_SCRIPTS);
        desk->panes[PAGE_SCRIPTS] = PANE_SOURCE;
        desk->ui.focus = &desk->scripts.lines;
    }
}

void desk_show_script(Desk *desk, int64_t script) {
    select_script(desk, script);
    ui_list_show(&desk->scripts.scripts, debugger_script_position(desk->debugger, script));
    desk_turn_to(desk, PAGE_SCRIPTS);
    desk->panes[PAGE_SCRIPTS] = PANE_SOURCE;
    desk->ui.focus = &desk->scripts.lines;
}

static void share_cell(Ui *ui, Rect *row, double share) {
    Rect cell = cut_right(row, ui_text_width(" 100%"));
    ui_text_right(ui, &cell, INK_DIM, ui_format(ui, "%.*f%%", share < 0.0995, share * 100));
    Rect bar = rect_padded(cut_right(row, row->width > 400 ? SHARE_BAR_PX : 0), 0, 8);
    ui_fill(ui, bar, FILL_WINDOW);
    ui_fill(ui, cut_left(&bar, (int32_t)lround(share * bar.width)), INK_ACCENT);
    cut_right(row, 2 * GAP_PX);
}

static void script_row(Desk *desk, Rect row, const ScriptRow *script) {
    Ui *ui = &desk->ui;
    ui_icon(ui, cut_left(&row, INDENT_PX), INK_NOTICE,
            script->is_stopped_in ? ICON_ARROW : ICON_NONE);
    share_cell(ui, &row, script->share);
    Rect name = cut_left(&row, row.width * 2 / 5);
    cut_right(&name, GAP_PX);
    ui_text_left(ui, &name, INK_PLAIN, script->event);
    ui_text(ui, name, script->is_foreground ? INK_NOTICE : INK_FAINT, script->trigger);
    if (row.width > 300) {
        desk_source_link(desk, &row, script->source);
    }
    ui_prose(ui, row, INK_DIM, script->waits);
}

static void running_pane(Desk *desk, Rect area) {
    Ui *ui = &desk->ui;
    ScriptsPage *page = &desk->scripts;
    int32_t count = debugger_script_count(desk->debugger);
    Rect heading;
    area = ui_card(ui, area, &heading);
    ui_text_right(ui, &heading, INK_FAINT, "share of the frame");
    ui_text_left(ui, &heading, INK_DIM, "Running scripts");
    ui_text(ui, heading, INK_FAINT, ui_format(ui, "%d", count));
    if (count == 0) {
        ui_placeholder(ui, area, "No script is running just now.");
    }
    page->scripts.selected = debugger_script_position(desk->debugger, page->script);
    UiRows rows = ui_list_begin(ui, &page->scripts, area, count);
    ScriptRows scripts = debugger_scripts(desk->debugger, rows.first, rows.count, &ui->arena);
    for (int32_t i = 0; i < scripts.count; i++) {
        if (rows.was_picked && i == ui_list_selected(&rows)) {
            select_script(desk, scripts.items[i].id);
        }
        script_row(desk, ui_list_row(ui, &rows, i), &scripts.items[i]);
    }
    if (ui_list_end(ui, &rows)) {
        desk_show_script(desk, page->script);
    }
    if (rows.has_focus) {
        ui->hint = "`Up Down` choose   `Enter` go to its source   `F7` `F8` step through it";
    }
}

static void call_list(Desk *desk, Rect area, CallRows calls) {
    Ui *ui = &desk->ui;
    UiRows rows = ui_list_begin(ui, &desk->scripts.calls, area, calls.count);
    for (int32_t i = 0; i < rows.count; i++) {
        const CallRow *call = &calls.items[rows.first + i];
        Rect row = ui_list_row(ui, &rows, i);
        if (rows.was_picked && i == ui_list_selected(&rows)) {
            open_source(desk, call->source);
        }
        ui_text_right(ui, &row, INK_FAINT, ui_format(ui, "line %d", call->source.line));
        if (rows.first + i > 0) {
            ui_text_left(ui, &row, INK_FAINT, "from");
        }
        ui_text(ui, row, INK_PLAIN, call->function);
    }
    ui_list_end(ui, &rows);
    if (rows.has_focus) {
        ui->hint = "`Up Down` see the line and the locals of another call";
    }
}

static void local_list(Desk *desk, Rect area) {
    Ui *ui = &desk->ui;
    ScriptsPage *page = &desk->scripts;
    VariableRows locals =
        debugger_locals(desk->debugger, page->script, page->calls.selected, &ui->arena);
    if (locals.count == 0) {
        ui_placeholder(ui, area, "This call has none.");
        return;
    }
    UiRows rows = ui_list_begin(ui, &page->locals, area, locals.count);
    variable_rows(desk, &rows, (VariableRows){locals.items + rows.first, rows.count});
}

static void calls_pane(Desk *desk, Rect area, CallRows calls) {
    Ui *ui = &desk->ui;
    Rect heading;
    area = ui_card(ui, area, &heading);
    ui_text(ui, heading, INK_DIM, "Calls");
    if (calls.count == 0) {
        ui_placeholder(ui, area, "Select a running script to see its calls and locals.");
        return;
    }
    int64_t call_rows =
        int_clamp(area.height / ROW_PX / 3, 1, int_min(calls.count, MOST_CALL_ROWS));
    call_list(desk, cut_top(&area, (int32_t)call_rows * ROW_PX), calls);
    cut_top(&area, GAP_PX);
    ui_text(ui, rect_padded(cut_top(&area, ROW_PX), GAP_PX / 2, 0), INK_DIM, "Locals");
    local_list(desk, area);
}

// It leaves the selected event as it is, since the author has chosen nothing.
static void select_first_script(Desk *desk) {
    ScriptRows first = debugger_scripts(desk->debugger, 0, 1, &desk->ui.arena);
    if (first.count > 0) {
        desk->scripts.script = first.items[0].id;
        open_source(desk, first.items[0].source);
    }
}

void scripts_page(Desk *desk, Rect area) {
    static const UiTab names[] = {{"Running"}, {"Calls and locals"}, {"Source"}};
    ScriptsPage *page = &desk->scripts;
    if (page->path.length == 0) {
        select_first_script(desk);
    }
    int32_t pane = desk_choose_pane(desk, &area, names, COUNT_OF(names));
    if (pane == ALL_PANES) {
        int64_t rows = int_clamp(area.height / 4 / ROW_PX, 2, MOST_SCRIPT_ROWS);
        running_pane(desk, cut_top(&area, (int32_t)rows * ROW_PX + CARD_FRAME_PX));
        cut_top(&area, GAP_PX);
    } else if (pane == PANE_RUNNING) {
        running_pane(desk, area);
    }

    CallRows calls = debugger_calls(desk->debugger, page->script, &desk->ui.arena);
    if (pane == ALL_PANES) {
        calls_pane(desk, cut_left(&area, area.width * 35 / 100), calls);
        cut_left(&area, GAP_PX);
    } else if (pane == PANE_CALLS) {
        calls_pane(desk, area, calls);
    }
    if (pane == ALL_PANES || pane == PANE_SOURCE) {
        int64_t call = int_clamp(page->calls.selected, 0, calls.count - 1);
        source_pane(desk, area, calls.count > 0 ? calls.items[call].source : nowhere);
    }
}
