// The page of running scripts, with the calls and locals of one.
#include "engine/containers/memory.h"
#include "tools/watch/panel.h"

#include <math.h>

enum { SHARE_BAR_PX = 44, WIDE_PX = 1200, CARD_FRAME_PX = ROW_PX + 14 };

static const SourceLine nowhere = {""};

static void open_source(Panel *panel, SourceLine source) {
    if (source.path[0] != '\0') {
        buffer_set_text(&panel->scripts.path, source.path);
        ui_list_show(&panel->scripts.lines, source.line - 1);
        panel->scripts.is_choosing_file = false;
    }
}

static void select_script(Panel *panel, int64_t script) {
    CallRows calls = debugger_calls(panel->debugger, script, &panel->ui.arena);
    int32_t position = debugger_script_position(panel->debugger, script);
    ScriptRows rows = debugger_scripts(panel->debugger, position, 1, &panel->ui.arena);
    if (rows.count > 0) {
        buffer_set_text(&panel->event, rows.items[0].event_key);
    }
    panel->scripts.script = script;
    panel->scripts.calls = (UiList){0};
    open_source(panel, calls.count > 0 ? calls.items[0].source : nowhere);
}

void panel_show_source(Panel *panel, SourceLine source) {
    if (source.path[0] != '\0') {
        open_source(panel, source);
        panel_turn_to(panel, PAGE_SCRIPTS);
        panel->panes[PAGE_SCRIPTS] = PANE_SOURCE;
        panel->ui.focus = &panel->scripts.lines;
    }
}

void panel_show_script(Panel *panel, int64_t script) {
    select_script(panel, script);
    ui_list_show(&panel->scripts.scripts, debugger_script_position(panel->debugger, script));
    panel_turn_to(panel, PAGE_SCRIPTS);
    panel->panes[PAGE_SCRIPTS] = PANE_SOURCE;
    panel->ui.focus = &panel->scripts.lines;
}

static void share_cell(Ui *ui, Rect *row, double share) {
    Rect cell = cut_right(row, ui_text_width(" 100%"));
    ui_text_right(ui, &cell, INK_DIM, ui_format(ui, "%.*f%%", share < 0.0995, share * 100));
    Rect bar = rect_padded(cut_right(row, row->width > 400 ? SHARE_BAR_PX : 0), 0, 8);
    ui_fill(ui, bar, FILL_WINDOW);
    ui_fill(ui, cut_left(&bar, (int32_t)lround(share * bar.width)), INK_ACCENT);
    cut_right(row, 2 * GAP_PX);
}

static void script_row(Panel *panel, Rect row, const ScriptRow *script) {
    Ui *ui = &panel->ui;
    ui_icon(ui, cut_left(&row, INDENT_PX), INK_NOTICE,
            script->is_stopped_in ? ICON_ARROW : ICON_NONE);
    share_cell(ui, &row, script->share);

    // Where room is short, the link goes first, and then the trigger.
    int32_t waits_px = ui_prose_width(script->waits);
    int64_t name_px = int_clamp(row.width - waits_px, row.width / 4, row.width * 2 / 5);
    Rect name = cut_left(&row, (int32_t)name_px);
    cut_right(&name, GAP_PX);
    ui_text_left(ui, &name, INK_PLAIN, script->event);
    if (ui_text_width(script->trigger) <= name.width) {
        ui_text(ui, name, script->is_foreground ? INK_NOTICE : INK_FAINT, script->trigger);
    }
    if (row.width - waits_px >= panel_link_width(ui, script->source)) {
        panel_source_link(panel, &row, script->source);
    }
    ui_prose(ui, row, INK_DIM, script->waits);
}

static void running_pane(Panel *panel, Rect area) {
    Ui *ui = &panel->ui;
    ScriptsPage *page = &panel->scripts;
    int32_t count = debugger_script_count(panel->debugger);
    Rect heading;
    area = ui_card(ui, area, &heading);
    ui_text_right(ui, &heading, INK_FAINT, tr("share of the frame"));
    ui_text_left(ui, &heading, INK_DIM, tr("Running scripts"));
    ui_text(ui, heading, INK_FAINT, ui_format(ui, "%d", count));
    if (count == 0) {
        ui_placeholder(ui, area, tr("No script is running just now."));
    }
    page->scripts.selected = debugger_script_position(panel->debugger, page->script);
    UiRows rows = ui_list_begin(ui, &page->scripts, area, count);
    ScriptRows scripts = debugger_scripts(panel->debugger, rows.first, rows.count, &ui->arena);
    for (int32_t i = 0; i < scripts.count; i++) {
        if (rows.was_picked && i == ui_list_selected(&rows)) {
            select_script(panel, scripts.items[i].id);
        }
        script_row(panel, ui_list_row(ui, &rows, i), &scripts.items[i]);
    }
    if (ui_list_end(ui, &rows)) {
        panel_show_script(panel, page->script);
    }
    if (rows.has_focus) {
        ui->hint = tr("`Up Down` choose   `Enter` go to its source   `F7` `F8` step through it");
    }
}

static void call_list(Panel *panel, Rect area, CallRows calls) {
    Ui *ui = &panel->ui;
    UiRows rows = ui_list_begin(ui, &panel->scripts.calls, area, calls.count);
    for (int32_t i = 0; i < rows.count; i++) {
        const CallRow *call = &calls.items[rows.first + i];
        Rect row = ui_list_row(ui, &rows, i);
        if (rows.was_picked && i == ui_list_selected(&rows)) {
            open_source(panel, call->source);
        }
        const char *line = ui_format(ui, tr("line %d"), call->source.line);
        Rect link = row;
        ui_text_right(ui, &row, INK_FAINT, line);
        panel_link(panel, cut_right(&link, call->source.path[0] ? ui_text_width(line) : 0),
                   call->source);
        ui_text(ui, row, INK_PLAIN,
                rows.first + i > 0 ? ui_format(ui, tr_in("call", "from %s"), call->function)
                                   : call->function);
    }
    ui_list_end(ui, &rows);
    if (rows.has_focus) {
        ui->hint = tr("`Up Down` see the line and the locals of another call");
    }
}

static void local_list(Panel *panel, Rect area) {
    Ui *ui = &panel->ui;
    ScriptsPage *page = &panel->scripts;
    VariableRows locals =
        debugger_locals(panel->debugger, page->script, page->calls.selected, &ui->arena);
    if (locals.count == 0) {
        ui_placeholder(ui, area, tr("This call has none."));
        return;
    }
    UiRows rows = ui_list_begin(ui, &page->locals, area, locals.count);
    variable_rows(panel, &rows, (VariableRows){locals.items + rows.first, rows.count});
}

static void calls_pane(Panel *panel, Rect area) {
    Ui *ui = &panel->ui;
    CallRows calls = debugger_calls(panel->debugger, panel->scripts.script, &ui->arena);
    Rect heading;
    bool has_heading =
        area.height >= CARD_FRAME_PX + 2 * ROW_PX; // In a low window, its tab names it.
    area = ui_card(ui, area, has_heading ? &heading : NULL);
    if (has_heading) {
        ui_text(ui, heading, INK_DIM, tr("Calls"));
    }
    if (calls.count == 0) {
        ui_placeholder(ui, area, tr("Select a running script to see its calls and locals."));
        return;
    }
    int64_t call_rows = int_clamp(area.height / ROW_PX / 3, 1, calls.count);
    call_list(panel, cut_top(&area, (int32_t)call_rows * ROW_PX), calls);
    if (area.height >= GAP_PX + 2 * ROW_PX) {
        cut_top(&area, GAP_PX);
        ui_text(ui, rect_padded(cut_top(&area, ROW_PX), GAP_PX / 2, 0), INK_DIM, tr("Locals"));
    }
    local_list(panel, area);
}

// Selects the first script that is in one of the game's own files, or else the first of all. The
// selected event stays, since the author has chosen nothing.
static void select_first_script(Panel *panel) {
    enum { MOST_LOOKED_AT = 100 };
    ScriptRows rows = debugger_scripts(panel->debugger, 0, MOST_LOOKED_AT, &panel->ui.arena);
    int32_t own = 0;
    while (own < rows.count &&
           debugger_is_library_file(panel->debugger, rows.items[own].source.path)) {
        own++;
    }
    if (rows.count > 0) {
        const ScriptRow *first = &rows.items[own < rows.count ? own : 0];
        panel->scripts.script = first->id;
        open_source(panel, first->source);
    }
}

static void selected_source_pane(Panel *panel, Rect area) {
    CallRows calls = debugger_calls(panel->debugger, panel->scripts.script, &panel->ui.arena);
    int64_t call = int_clamp(panel->scripts.calls.selected, 0, calls.count - 1);
    source_pane(panel, area, calls.count > 0 ? calls.items[call].source : nowhere);
}

void scripts_page(Panel *panel, Rect area) {
    const UiTab names[] = {
        {tr_in("pane", "Running")}, {tr("Calls and locals")}, {tr_in("pane", "Source")}};
    ScriptsPage *page = &panel->scripts;
    if (page->path.length == 0) {
        select_first_script(panel);
    }
    static void (*const panes[])(Panel *, Rect) = {running_pane, calls_pane, selected_source_pane};
    int32_t pane = panel_choose_pane(panel, &area, names, COUNT_OF(names));
    if (pane != ALL_PANES) {
        panes[pane](panel, area);
        return;
    }
    if (area.width >= WIDE_PX) {
        Rect column = panel_split(panel, &area, SPLIT_WIDE_SOURCE);
        running_pane(panel, panel_split(panel, &column, SPLIT_WIDE_RUNNING));
        calls_pane(panel, column);
    } else {
        running_pane(panel, panel_split(panel, &area, SPLIT_RUNNING));
        calls_pane(panel, panel_split(panel, &area, SPLIT_CALLS));
    }
    selected_source_pane(panel, area);
}
