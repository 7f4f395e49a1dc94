// A variable in a list: unfolding, editing, pinning, and pausing when it changes.
#include "engine/art/paint.h"
#include "tools/debug/breakpoints.h"
#include "tools/watch/desk.h"

#include <string.h>

enum { GLOW_FRAMES = 60, MARK_PX = 18, DEEPEST_INDENT = 8 };

static bool has_key(const Buffer *buffer, const VariableRow *variable) {
    return strcmp(buffer_text(buffer), variable->key) == 0;
}

static void move_cursor(Desk *desk, const UiList *list, const VariableRow *variable) {
    Cursor *cursor = &desk->cursor;
    if (cursor->list == list && has_key(&cursor->key, variable)) {
        return;
    }
    cursor->list = list;
    cursor->is_editing = false;
    buffer_set_text(&cursor->key, variable->key);
    if (variable->has_value) {
        buffer_set_text(&desk->variables.followed_key, variable->key);
        desk->variables.followed_since_ns = desk->now_ns;
    }
    ActorId event = debugger_event_of(desk->debugger, variable->key);
    if (event != NO_ACTOR) {
        buffer_set_text(&desk->event, debugger_event_key(desk->debugger, event, &desk->ui.arena));
    }
}

static void keep_cursor(Desk *desk, const UiRows *rows, VariableRows variables) {
    if (desk->cursor.list == rows->list && !rows->was_picked) {
        for (int32_t i = 0; i < variables.count; i++) {
            if (has_key(&desk->cursor.key, &variables.items[i])) {
                rows->list->selected = rows->first + i;
            }
        }
    }
    int32_t selected = ui_list_selected(rows);
    if (rows->has_focus && selected != NOT_FOUND && selected < variables.count) {
        move_cursor(desk, rows->list, &variables.items[selected]);
    }
}

static void toggle_pin(Desk *desk, const VariableRow *variable) {
    if (variable->is_pinned) {
        debugger_unpin(desk->debugger, variable->key);
    } else {
        debugger_pin(desk->debugger, variable->key);
    }
}

static void toggle_breakpoint(Desk *desk, const VariableRow *variable) {
    Buffer why = {0};
    if (!debugger_toggle_change_breakpoint(desk->debugger, variable->key, &why)) {
        desk_announce(desk, INK_BAD, buffer_text(&why));
    }
    buffer_free(&why);
}

static void begin_edit(Desk *desk, const VariableRow *variable) {
    Cursor *cursor = &desk->cursor;
    ui_field_set(&cursor->editor,
                 debugger_edit_text(desk->debugger, variable->key, &desk->ui.arena));
    cursor->editor.is_all_selected = true;
    cursor->is_editing = true;
    desk->ui.focus = &cursor->editor;
}

static void edit(Desk *desk, Rect area, const VariableRow *variable) {
    Ui *ui = &desk->ui;
    Cursor *cursor = &desk->cursor;
    UiField *editor = &cursor->editor;
    FieldNews news = ui_field(ui, editor, area, variable->type);
    bool is_done =
        news == FIELD_ENTERED &&
        debugger_edit(desk->debugger, variable->key, buffer_text(&editor->text), &editor->problem);
    if (is_done || news == FIELD_ESCAPED) {
        ui->focus = cursor->list;
    }
    cursor->is_editing = ui->focus == editor;
    ui->hint =
        ui_format(ui, "Type %s, or an expression.   `Enter` set it   `Esc` leave it as it is",
                  variable->type);
}

static void value_cell(Desk *desk, Rect area, const VariableRow *variable) {
    Ui *ui = &desk->ui;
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
        ui->tip = ui_format(ui, "Click to change it. It is %s.", variable->type);
    } else if (variable->is_wrong && ui_is_hovered(ui, area)) {
        ui->callout = variable->value;
        ui->callout_anchor = area;
    }
    ui_text(ui, rect_padded(area, 6, 0), variable->is_wrong ? INK_BAD : ink, variable->value);
    if (variable->can_edit && ui_take_click(ui, area)) {
        begin_edit(desk, variable);
    }
}

// They show only where they are set or wanted, to keep the list quiet.
static void marks(Desk *desk, Rect area, const VariableRow *variable, bool is_wanted) {
    Ui *ui = &desk->ui;
    Rect pin = cut_right(&area, MARK_PX);
    if ((variable->is_pinned || is_wanted) &&
        ui_icon_button(ui, pin, variable->is_pinned ? INK_ACCENT : INK_FAINT, ICON_PIN,
                       variable->is_pinned ? "`Ctrl+P` Unpin it" : "`Ctrl+P` Pin it")) {
        toggle_pin(desk, variable);
    }
    if ((variable->has_breakpoint || is_wanted) &&
        ui_icon_button(ui, area, variable->has_breakpoint ? INK_BAD : INK_FAINT,
                       variable->has_breakpoint ? ICON_DOT : ICON_RING,
                       "`Ctrl+B` Pause the game whenever it changes")) {
        toggle_breakpoint(desk, variable);
    }
}

static void name_cell(Desk *desk, Rect area, const VariableRow *variable, bool is_pin) {
    Ui *ui = &desk->ui;
    cut_left(&area, (int32_t)int_min(variable->depth, DEEPEST_INDENT) * INDENT_PX);
    Rect arrow = cut_left(&area, is_pin ? 0 : INDENT_PX);
    if (variable->can_unfold &&
        ui_icon_button(ui, arrow, INK_DIM, variable->is_unfolded ? ICON_UNFOLDED : ICON_FOLDED,
                       NULL)) {
        debugger_unfold(desk->debugger, variable->key, !variable->is_unfolded);
    }
    if (ui_is_hovered(ui, area)) {
        ui->tip = ui_format(ui, "`%s`  %s", variable->name, variable->title);
    }
    bool is_group = !variable->has_value && !variable->is_event;
    ui_text_left(ui, &area, is_group ? INK_ACCENT : INK_PLAIN, variable->name);
    ui_text(ui, area, INK_FAINT, variable->title);
}

static void variable_row(Desk *desk, const UiRows *rows, int32_t i, const VariableRow *variable) {
    Ui *ui = &desk->ui;
    Cursor *cursor = &desk->cursor;
    bool is_pin = rows->list == &desk->variables.pins;
    Rect row = ui_list_row(ui, rows, i);
    bool is_wanted = ui_is_hovered(ui, row) || (rows->has_focus && i == ui_list_selected(rows));
    name_cell(desk, cut_left(&row, row.width * (is_pin ? 36 : 52) / 100), variable, is_pin);
    if (cursor->is_editing && cursor->list == rows->list && has_key(&cursor->key, variable)) {
        edit(desk, row, variable);
        return;
    }
    if (variable->has_value) {
        marks(desk, cut_right(&row, 2 * MARK_PX), variable, is_wanted);
    }
    if (is_pin) {
        Samples samples = debugger_samples(desk->debugger, variable->key, &ui->arena);
        Rect graph = cut_right(&row, samples.count > 0 ? row.width * 3 / 5 : 0);
        ui_sparkline(ui, rect_padded(graph, 3, 3), samples.values, samples.count);
        if (ui_is_hovered(ui, graph)) {
            ui->tip = ui_format(ui, "From %g to %g in the last %d frames", samples.low,
                                samples.high, samples.count);
        }
    }
    value_cell(desk, row, variable);
}

static void flip(Desk *desk, const VariableRow *variable) {
    bool is_true = strcmp(variable->value, "true") == 0;
    Buffer why = {0};
    if ((is_true || strcmp(variable->value, "false") == 0) &&
        !debugger_edit(desk->debugger, variable->key, is_true ? "false" : "true", &why)) {
        desk_announce(desk, INK_BAD, buffer_text(&why));
    }
    buffer_free(&why);
}

static void answer_keys(Desk *desk, const VariableRow *variable) {
    Ui *ui = &desk->ui;
    if (variable->can_unfold && ui_take_key(ui, UI_RIGHT)) {
        debugger_unfold(desk->debugger, variable->key, true);
    } else if (variable->can_unfold && ui_take_key(ui, UI_LEFT)) {
        debugger_unfold(desk->debugger, variable->key, false);
    } else if (variable->can_edit && ui_take_key(ui, ' ')) {
        flip(desk, variable);
    } else if ((variable->has_value && ui_take_key(ui, UI_CTRL | 'p')) ||
               (variable->is_pinned && ui_take_key(ui, UI_DELETE))) {
        toggle_pin(desk, variable);
    } else if (variable->has_value && ui_take_key(ui, UI_CTRL | 'b')) {
        toggle_breakpoint(desk, variable);
    }
    ui->hint =
        ui_format(ui, "`Up Down` choose%s%s%s", variable->can_edit ? "   `Enter` change" : "",
                  variable->can_unfold ? "   `Right Left` open, close" : "",
                  variable->has_value ? "   `Ctrl+P` pin   `Ctrl+B` pause when it changes" : "");
}

void variable_rows(Desk *desk, const UiRows *rows, VariableRows variables) {
    Ui *ui = &desk->ui;
    keep_cursor(desk, rows, variables);
    for (int32_t i = 0; i < variables.count; i++) {
        variable_row(desk, rows, i, &variables.items[i]);
    }
    int32_t selected = ui_list_selected(rows);
    bool is_chosen = ui_list_end(ui, rows);
    if (selected == NOT_FOUND || selected >= variables.count || ui->focus != rows->list) {
        return;
    }
    const VariableRow *variable = &variables.items[selected];
    answer_keys(desk, variable);
    if (is_chosen && variable->can_edit) {
        begin_edit(desk, variable);
    } else if (is_chosen && variable->can_unfold) {
        debugger_unfold(desk->debugger, variable->key, !variable->is_unfolded);
    }
}
