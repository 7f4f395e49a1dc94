// A variable in a list: unfolding, editing, pinning, and pausing when it changes.
#include "engine/art/paint.h"
#include "tools/debug/breakpoints.h"
#include "tools/watch/panel.h"

#include <string.h>

enum { GLOW_FRAMES = 60, MARK_PX = 18, VALUE_MARGIN_PX = 6, DEEPEST_INDENT = 8, NAME_MAX_PX = 320 };

static bool has_key(const Buffer *buffer, const VariableRow *variable) {
    return strcmp(buffer_text(buffer), variable->key) == 0;
}

static void move_cursor(Panel *panel, const UiList *list, const VariableRow *variable) {
    Cursor *cursor = &panel->cursor;
    if (cursor->list == list && has_key(&cursor->key, variable)) {
        return;
    }
    cursor->list = list;
    cursor->is_editing = false;
    buffer_set_text(&cursor->key, variable->key);
    if (variable->has_value) {
        buffer_set_text(&panel->variables.followed_key, variable->key);
        panel->variables.followed_since_ns = panel->now_ns;
    }
    ActorId event = debugger_event_of(panel->debugger, variable->key);
    if (event != NO_ACTOR) {
        buffer_set_text(&panel->event,
                        debugger_event_key(panel->debugger, event, &panel->ui.arena));
    }
}

static void keep_cursor(Panel *panel, const UiRows *rows, VariableRows variables) {
    if (panel->cursor.list == rows->list && !rows->was_picked) {
        for (int32_t i = 0; i < variables.count; i++) {
            if (has_key(&panel->cursor.key, &variables.items[i])) {
                rows->list->selected = rows->first + i;
            }
        }
    }
    int32_t selected = ui_list_selected(rows);
    if (rows->has_focus && selected != NOT_FOUND && selected < variables.count) {
        move_cursor(panel, rows->list, &variables.items[selected]);
    }
}

static void toggle_pin(Panel *panel, const VariableRow *variable) {
    if (variable->is_pinned) {
        debugger_unpin(panel->debugger, variable->key);
    } else {
        debugger_pin(panel->debugger, variable->key);
    }
}

static void toggle_breakpoint(Panel *panel, const VariableRow *variable) {
    Buffer why = {0};
    if (!debugger_toggle_change_breakpoint(panel->debugger, variable->key, &why)) {
        panel_announce(panel, INK_BAD, buffer_text(&why));
    }
    buffer_free(&why);
}

static void begin_edit(Panel *panel, const VariableRow *variable) {
    Cursor *cursor = &panel->cursor;
    ui_field_set(&cursor->editor,
                 debugger_edit_text(panel->debugger, variable->key, &panel->ui.arena));
    cursor->editor.is_all_selected = true;
    cursor->is_editing = true;
    panel->ui.focus = &cursor->editor;
}

static void edit(Panel *panel, Rect area, const VariableRow *variable) {
    Ui *ui = &panel->ui;
    Cursor *cursor = &panel->cursor;
    UiField *editor = &cursor->editor;
    FieldNews news = ui_field(ui, editor, area, variable->type);
    bool is_done =
        news == FIELD_ENTERED &&
        debugger_edit(panel->debugger, variable->key, buffer_text(&editor->text), &editor->problem);
    if (is_done || news == FIELD_ESCAPED) {
        ui->focus = cursor->list;
    }
    cursor->is_editing = ui->focus == editor;
    ui->hint =
        ui_format(ui, tr("Type %s, or an expression.   `Enter` set it   `Esc` leave it as it is"),
                  variable->type);
}

static void value_cell(Panel *panel, Rect area, const VariableRow *variable) {
    Ui *ui = &panel->ui;
    Color ink = variable->has_value ? INK_PLAIN : INK_FAINT;
    int32_t age = variable->frames_since_change;
    if (variable->has_value && age != NOT_FOUND && age < GLOW_FRAMES) {
        Rect glow = rect_padded(area, 0, 2);
        ui_fill(ui, cut_left(&glow, ui_text_width(variable->value) + GAP_PX + 4),
                color_faded(FILL_NOTICE, GLOW_FRAMES - age, GLOW_FRAMES));
        ink = INK_NOTICE;
    }
    if (variable->can_edit && ui_is_hovered(ui, area)) {
        ui_outline(ui, area, INK_FAINT);
        ui->tip = ui_format(ui, tr("Click to change it. It is %s."), variable->type);
    } else if (variable->is_wrong &&
               (ui_is_hovered(ui, area) ||
                (ui->focus == panel->cursor.list && has_key(&panel->cursor.key, variable)))) {
        ui->callout = variable->value;
        ui->callout_anchor = area;
    }
    Rect inside = rect_padded(area, VALUE_MARGIN_PX, 0);
    bool is_long_error = variable->is_wrong && ui_text_width(variable->value) > inside.width;
    ui_text(ui, inside, variable->is_wrong ? INK_BAD : ink,
            is_long_error ? tr("Error") : variable->value);
    if (variable->can_edit && ui_take_click(ui, area)) {
        begin_edit(panel, variable);
    }
}

// Draws a row's pin and breakpoint icons, only where they are set or wanted, to keep the list
// quiet.
static void marks(Panel *panel, Rect area, const VariableRow *variable, bool is_wanted) {
    Ui *ui = &panel->ui;
    Rect pin = cut_right(&area, MARK_PX);
    if ((variable->is_pinned || is_wanted) &&
        ui_icon_button(ui, pin, variable->is_pinned ? INK_ACCENT : INK_FAINT, ICON_PIN,
                       variable->is_pinned ? tr("`Ctrl+P` Unpin it") : tr("`Ctrl+P` Pin it"))) {
        toggle_pin(panel, variable);
    }
    if ((variable->has_breakpoint || is_wanted) &&
        ui_icon_button(ui, area, variable->has_breakpoint ? INK_BAD : INK_FAINT,
                       variable->has_breakpoint ? ICON_DOT : ICON_RING,
                       tr("`Ctrl+B` Pause the game whenever it changes"))) {
        toggle_breakpoint(panel, variable);
    }
}

static int32_t indent_px(const VariableRow *variable) {
    return (int32_t)int_min(variable->depth, DEEPEST_INDENT) * INDENT_PX;
}

static void name_cell(Panel *panel, Rect area, const VariableRow *variable, bool is_pin) {
    Ui *ui = &panel->ui;
    cut_left(&area, indent_px(variable));
    Rect arrow = cut_left(&area, is_pin ? 0 : INDENT_PX);
    if (variable->can_unfold &&
        ui_icon_button(ui, arrow, INK_DIM, variable->is_unfolded ? ICON_UNFOLDED : ICON_FOLDED,
                       NULL)) {
        debugger_unfold(panel->debugger, variable->key, !variable->is_unfolded);
    }
    if (ui_is_hovered(ui, area)) {
        ui->tip = ui_format(ui, "`%s`  %s", variable->name, variable->title);
    }
    bool is_group = !variable->has_value && !variable->is_event;
    ui_text_left(ui, &area, is_group ? INK_ACCENT : INK_PLAIN, variable->name);
    ui_text(ui, area, INK_FAINT, variable->title);
}

// A group's summary may take the room that its name does not need.
static int32_t name_width(const VariableRow *variable, int32_t row_px, bool is_pin) {
    int32_t column_px = (int32_t)int_min(row_px * (is_pin ? 36 : 52) / 100, NAME_MAX_PX);
    if (variable->has_value || is_pin) {
        return column_px;
    }
    int32_t needed_px = indent_px(variable) + INDENT_PX + ui_text_width(variable->name);
    int32_t spare_px = row_px - ui_text_width(variable->value) - 2 * VALUE_MARGIN_PX;
    return (int32_t)int_max(int_min(needed_px, row_px * 2 / 3), int_min(column_px, spare_px));
}

static void variable_row(Panel *panel, const UiRows *rows, int32_t i, const VariableRow *variable) {
    Ui *ui = &panel->ui;
    Cursor *cursor = &panel->cursor;
    bool is_pin = rows->list == &panel->variables.pins;
    Rect row = ui_list_row(ui, rows, i);
    bool is_wanted = ui_is_hovered(ui, row) || (rows->has_focus && i == ui_list_selected(rows));
    name_cell(panel, cut_left(&row, name_width(variable, row.width, is_pin)), variable, is_pin);
    if (cursor->is_editing && cursor->list == rows->list && has_key(&cursor->key, variable)) {
        edit(panel, row, variable);
        return;
    }
    if (variable->has_value) {
        marks(panel, cut_right(&row, 2 * MARK_PX), variable, is_wanted);
    }
    if (is_pin) {
        Samples samples = debugger_samples(panel->debugger, variable->key, &ui->arena);
        Rect graph = cut_right(&row, samples.count > 0 ? row.width * 3 / 5 : 0);
        ui_sparkline(ui, rect_padded(graph, 3, 3), samples.values, samples.count);
        if (ui_is_hovered(ui, graph)) {
            ui->tip = ui_format(ui,
                                tr_count("From %g to %g in the last %d frame",
                                         "From %g to %g in the last %d frames", samples.count),
                                samples.low, samples.high, samples.count);
        }
    }
    // A group's summary that does not fit is left to the tip.
    if (variable->has_value || is_pin ||
        ui_text_width(variable->value) + 2 * VALUE_MARGIN_PX <= row.width) {
        value_cell(panel, row, variable);
    } else if (ui_is_hovered(ui, row)) {
        ui->tip = variable->value;
    }
}

static void flip(Panel *panel, const VariableRow *variable) {
    bool is_true = strcmp(variable->value, "true") == 0;
    Buffer why = {0};
    if ((is_true || strcmp(variable->value, "false") == 0) &&
        !debugger_edit(panel->debugger, variable->key, is_true ? "false" : "true", &why)) {
        panel_announce(panel, INK_BAD, buffer_text(&why));
    }
    buffer_free(&why);
}

static void add_hint(Ui *ui, const char *item) {
    ui->hint = ui_format(ui, "%s   %s", ui->hint, item);
}

static void answer_keys(Panel *panel, const VariableRow *variable) {
    Ui *ui = &panel->ui;
    if (variable->can_unfold && ui_take_key(ui, UI_RIGHT)) {
        debugger_unfold(panel->debugger, variable->key, true);
    } else if (variable->can_unfold && ui_take_key(ui, UI_LEFT)) {
        debugger_unfold(panel->debugger, variable->key, false);
    } else if (variable->can_edit && ui_take_key(ui, ' ')) {
        flip(panel, variable);
    } else if ((variable->has_value && ui_take_key(ui, UI_CTRL | 'p')) ||
               (variable->is_pinned && ui_take_key(ui, UI_DELETE))) {
        toggle_pin(panel, variable);
    } else if (variable->has_value && ui_take_key(ui, UI_CTRL | 'b')) {
        toggle_breakpoint(panel, variable);
    }
    ui->hint = tr("`Up Down` choose");
    if (variable->can_edit) {
        add_hint(ui, tr("`Enter` change"));
    }
    if (variable->can_unfold) {
        add_hint(ui, tr("`Right Left` open, close"));
    }
    if (variable->has_value) {
        add_hint(ui, tr("`Ctrl+P` pin   `Ctrl+B` pause when it changes"));
    }
}

void variable_rows(Panel *panel, const UiRows *rows, VariableRows variables) {
    Ui *ui = &panel->ui;
    keep_cursor(panel, rows, variables);
    for (int32_t i = 0; i < variables.count; i++) {
        variable_row(panel, rows, i, &variables.items[i]);
    }
    int32_t selected = ui_list_selected(rows);
    bool is_chosen = ui_list_end(ui, rows);
    if (selected == NOT_FOUND || selected >= variables.count || ui->focus != rows->list) {
        return;
    }
    const VariableRow *variable = &variables.items[selected];
    answer_keys(panel, variable);
    if (is_chosen && variable->can_edit) {
        begin_edit(panel, variable);
    } else if (is_chosen && variable->can_unfold) {
        debugger_unfold(panel->debugger, variable->key, !variable->is_unfolded);
    }
}
