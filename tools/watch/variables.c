// The page of variables: the tree with its filter, the pins, and the history of one.
#include "engine/containers/memory.h"
#include "tools/watch/panel.h"

static void filter_field(Panel *panel, Rect area) {
    Ui *ui = &panel->ui;
    VariablesPage *page = &panel->variables;
    bool is_typed_in_tree =
        ui->focus == &page->tree && ui->event.text && (unsigned char)ui->event.text[0] > ' ';
    if (ui_take_key(ui, UI_CTRL | 'f') || is_typed_in_tree) {
        ui->focus = &page->filter;
        page->filter.caret = page->filter.text.length;
        page->filter.is_all_selected = true;
    }
    FieldNews news = ui_field(ui, &page->filter, area, tr("Find a variable or an event"));
    if (news == FIELD_ESCAPED) {
        ui_field_set(&page->filter, "");
    }
    if (news == FIELD_CHANGED || news == FIELD_ESCAPED) {
        debugger_set_filter(panel->debugger, buffer_text(&page->filter.text));
        page->tree = (UiList){0};
        panel->cursor.list = NULL;
    }
    if (ui->focus == &page->filter) {
        ui->hint = tr("Type a part of a name.   `Enter` go to the list   `Esc` show all");
        if (news == FIELD_ENTERED || news == FIELD_ESCAPED || ui_take_key(ui, UI_DOWN)) {
            ui->focus = &page->tree;
        }
    }
}

static void tree_pane(Panel *panel, Rect area) {
    Ui *ui = &panel->ui;
    area = ui_card(ui, area, NULL);
    filter_field(panel, cut_top(&area, CONTROL_PX));
    cut_top(&area, GAP_PX - 2);
    int32_t count = debugger_variable_count(panel->debugger);
    UiRows rows = ui_list_begin(ui, &panel->variables.tree, area, count);
    variable_rows(panel, &rows,
                  debugger_variables(panel->debugger, rows.first, rows.count, &ui->arena));
    if (count == 0) {
        ui_placeholder(ui, area, tr("Nothing has such a name."));
    }
}

static void expression_field(Panel *panel, Rect area) {
    Ui *ui = &panel->ui;
    UiField *field = &panel->variables.expression;
    if (ui_take_key(ui, UI_CTRL | 'e')) {
        ui->focus = field;
    }
    FieldNews news = ui_field(ui, field, area, tr("Pin an expression, such as player.x / 16"));
    if (news == FIELD_ESCAPED ||
        (news == FIELD_ENTERED &&
         debugger_pin_expression(panel->debugger, buffer_text(&field->text),
                                 buffer_text(&panel->event), &field->problem))) {
        ui_field_set(field, "");
    }
    if (ui->focus == field) {
        ui->hint = tr("`Enter` pin it   `Esc` clear   `self` is the selected event");
    }
}

static void pins_pane(Panel *panel, Rect area) {
    Ui *ui = &panel->ui;
    Rect heading;
    area = ui_card(ui, area, &heading);
    ui_text(ui, heading, INK_DIM, tr("Pinned"));
    Rect field = cut_bottom(&area, CONTROL_PX);
    cut_bottom(&area, GAP_PX / 2);
    VariableRows pins = debugger_pins(panel->debugger, &ui->arena);
    UiRows rows = ui_list_begin(ui, &panel->variables.pins, area, pins.count);
    if (pins.count == 0) {
        ui_placeholder(ui, area, tr("Pin a variable to keep it in view. A number gets a graph."));
    } else {
        pins = (VariableRows){pins.items + rows.first, rows.count};
    }
    variable_rows(panel, &rows, pins);
    expression_field(panel, field);
}

void variables_page(Panel *panel, Rect area) {
    const UiTab names[] = {{tr_in("pane", "All")}, {tr("Pinned")}, {tr("History")}};
    static void (*const panes[])(Panel *, Rect) = {tree_pane, pins_pane, history_pane};
    int32_t pane = panel_choose_pane(panel, &area, names, COUNT_OF(names));
    if (pane != ALL_PANES) {
        panes[pane](panel, area);
        return;
    }
    tree_pane(panel, panel_split(panel, &area, SPLIT_TREE));
    pins_pane(panel, panel_split(panel, &area, SPLIT_PINS));
    history_pane(panel, area);
}
