// The list of the open map's events, and the form of the selected one: a row for each of its self
// variables and keys, with the control that its type asks for.
#include "engine/text/real_format.h"
#include "script/compile/read/name_types.h"
#include "script/compile/read/read.h"
#include "tools/debug/core/build.h"
#include "tools/editor/change.h"
#include "tools/watch/map/parts.h"

#include <string.h>

enum { LABEL_PX = 104 };

typedef enum {
    ROW_HEADING,
    ROW_FLAG,
    ROW_TEXT,
    ROW_YAML,
    ROW_CHOICE,
    ROW_LIST,
    ROW_SCRIPT
} FormRowKind;

typedef struct {
    FormRowKind kind;
    const char *label; // No two are the same.
    const char *doc;
    Place place;
    const Node *node;      // As the event has it; or NULL.
    const char *inherited; // What it is otherwise.
    Type type;             // Of a self variable.
    const Domain *domain;  // For ROW_CHOICE, unless it is of a table's rows.
} FormRow;

typedef ARRAY(FormRow) FormRows;

static const char *source_of(Ui *ui, const Node *node) {
    if (node->kind == NODE_SCALAR) {
        return node->text;
    }
    const char *text = node->span.file->text + node->span.offset;
    return arena_slice(&ui->arena, text,
                       (size_t)int_min(node->span.length, (int64_t)strcspn(text, "\n")));
}

static const char *literal_text(Panel *panel, const Literal *literal) {
    const Content *content = editor_content(&panel->map.editor);
    Ui *ui = &panel->ui;
    if (type_is(literal->type, TYPE_ROW) && literal->scalar.integer != NOT_FOUND) {
        return content->tables.items[literal->type.of].rows.items[literal->scalar.integer].is.name;
    }
    if (type_is_number(literal->type)) {
        return ui_format(ui, "%.15g",
                         type_is(literal->type, TYPE_INT) ? (double)literal->scalar.integer
                                                          : literal->scalar.real);
    }
    if (type_is(literal->type, TYPE_BOOL)) {
        return literal->scalar.integer ? "true" : "false";
    }
    return type_is(literal->type, TYPE_TEXT) && literal->text ? literal->text : "";
}

static void add_value_rows(Panel *panel, FormRow row, FormRows *rows) {
    Ui *ui = &panel->ui;
    row.node = editor_read(&panel->map.editor, row.place);
    row.domain = type_is_name(row.type) ? name_type_domain(row.type) : NULL;
    if (row.node && row.node->kind == NODE_MAPPING && node_get(row.node, "value")) {
        row.place = place_in(row.place, "value"); // The long form of a declaration.
        row.node = node_get(row.node, "value");
    }
    if (row.type.list_depth == 1 && (!row.node || row.node->kind == NODE_LIST)) {
        row.kind = ROW_LIST;
    } else if (type_is(row.type, TYPE_BOOL)) {
        row.kind = ROW_FLAG;
    } else if (type_is(row.type, TYPE_ROW) || (row.domain && !type_is_list(row.type))) {
        row.kind = ROW_CHOICE;
    } else {
        row.kind = type_is(row.type, TYPE_TEXT) ? ROW_TEXT : ROW_YAML;
    }
    ARRAY_PUSH_IN(&ui->arena, rows, row);
    int32_t count = row.kind == ROW_LIST && row.node ? row.node->count : 0;
    for (int32_t i = 0; i < count; i++) {
        FormRow item = {.label = ui_format(ui, "%s[%d]", row.label, i),
                        .doc = row.doc,
                        .place = place_in(row.place, ui_format(ui, "%d", i)),
                        .inherited = "",
                        .type = type_item_of(row.type)};
        add_value_rows(panel, item, rows);
    }
}

static const Node *inherited_node(const Editor *editor, const Blueprint *blueprint,
                                  const char *key) {
    const Section *templates = &editor_compiler(editor)->sections[SECTION_TEMPLATES];
    for (const Blueprint *template = blueprint->template; template; template = template->template) {
        const Node *node = node_get(
            templates->items.items[name_table_find(&templates->names, template->is.name)].node,
            key);
        if (node) {
            return node;
        }
    }
    return NULL;
}

static void add_key_row(Panel *panel, const Placement *event, const Key *key, FormRows *rows) {
    static const char *const left_out[] = {"self", "rules", "was", NULL};
    static const char *const named[] = {"sprite", "template", "light", NULL};
    static const Domain *const domains[] = {&sprite_domain, &template_domain, &light_domain};
    Editor *editor = &panel->map.editor;
    Ui *ui = &panel->ui;
    const Node *inherited = strcmp(key->name, "template") != 0
                                ? inherited_node(editor, event->blueprint, key->name)
                                : NULL;
    FormRow row = {ROW_YAML, key->name, tr(key->doc),
                   place_in(editor_event_place(editor, event->name), key->name)};
    row.node = editor_read(editor, row.place);
    row.inherited = inherited ? source_of(ui, inherited) : key->fallback ? key->fallback : "";
    int32_t name = word_find(named, key->name);
    if (key->type == KEY_SCRIPT || key->type == KEY_SCRIPTS || key->type == KEY_LIST) {
        row.kind = ROW_SCRIPT;
        row.inherited = inherited ? tr("the template's") : "";
    } else if (name != NOT_FOUND || key->type == KEY_WORD) {
        row.kind = ROW_CHOICE;
        row.domain = name != NOT_FOUND ? domains[name]
                                       : arena_copy(&ui->arena, &(Domain){.words = key->words}, 1,
                                                    sizeof(Domain));
    } else if (key->type == KEY_BOOL || key->type == KEY_TEXT || key->type == KEY_EXPRESSION) {
        row.kind = key->type == KEY_BOOL ? ROW_FLAG : ROW_TEXT;
    }
    bool can_be_added = key->type == KEY_SCRIPT || key->type == KEY_SCRIPTS;
    can_be_added &=
        strcmp(key->name, "on_signal") != 0 &&
        !editor_read(editor, place_in(editor_event_place(editor, event->name), "pages"));
    if (word_find(left_out, key->name) == NOT_FOUND &&
        (row.kind != ROW_SCRIPT || row.node || can_be_added)) {
        ARRAY_PUSH_IN(&ui->arena, rows, row);
    }
}

static FormRows form_rows(Panel *panel, const Placement *event) {
    Editor *editor = &panel->map.editor;
    Ui *ui = &panel->ui;
    const Content *content = editor_content(editor);
    FormRows rows = {0};
    Place self = place_in(editor_event_place(editor, event->name), "self");
    for (int32_t i = 0; i < event->blueprint->self.count; i++) {
        const Variable *variable = &event->blueprint->self.items[i];
        FormRow row = {.label = ui_format(ui, "self.%s", variable->is.name),
                       .doc = variable->is.title,
                       .place = place_in(self, variable->is.name),
                       .type = variable->type};
        row.inherited = variable->first != NOT_FOUND
                            ? literal_text(panel, &content->literals.items[variable->first])
                            : "";
        add_value_rows(panel, row, &rows);
    }
    for (int are_scripts = 0; are_scripts <= 1; are_scripts++) {
        ARRAY_PUSH_IN(&ui->arena, &rows,
                      (FormRow){ROW_HEADING, are_scripts ? tr("Scripts") : tr("Settings")});
        for (int32_t i = 0; i < event_shape.count; i++) {
            KeyType type = event_shape.keys[i].type;
            if ((type == KEY_SCRIPT || type == KEY_SCRIPTS || type == KEY_LIST) == are_scripts) {
                add_key_row(panel, event, &event_shape.keys[i], &rows);
            }
        }
    }
    return rows;
}

static const FormRow *asked_row(Panel *panel) {
    const Placement *event = editor_event(&panel->map.editor, buffer_text(&panel->map.event));
    FormRows rows = event ? form_rows(panel, event) : (FormRows){0};
    for (int32_t i = 0; i < rows.count; i++) {
        if (strcmp(rows.items[i].label, buffer_text(&panel->map.asking.subject)) == 0) {
            return &rows.items[i];
        }
    }
    return NULL;
}

// A table's row shows its first text and its first sprite, which most often are its name and icon.
static Pick pick_of_row(const Content *content, const Table *table, const TableRow *row) {
    Pick pick = {row->is.name, .picture.image = NO_IMAGE};
    for (int32_t i = table->fields.count - 1; i >= 0; i--) {
        Type type = table->fields.items[i].type;
        const char *text =
            type_is(type, TYPE_TEXT) ? content->literals.items[row->cells[i]].text : NULL;
        bool is_sprite = text && type_is_name(type) && name_type_domain(type) == &sprite_domain;
        int32_t sprite = is_sprite ? name_table_find(&content->art.sprite_names, text) : NO_SPRITE;
        if (sprite != NO_SPRITE) {
            pick.picture =
                sprite_pose_cel(&content->art.sprites.items[sprite], POSE_IDLE, DIRECTION_DOWN, 0);
        } else if (text && !type_is_name(type)) {
            pick.label = text;
        }
    }
    return pick;
}

void add_form_picks(Panel *panel, Picks *picks) {
    const Content *content = editor_content(&panel->map.editor);
    const FormRow *row = asked_row(panel);
    if (row && row->domain) {
        add_domain_picks(panel, row->domain, picks);
    } else if (row) {
        const Table *table = &content->tables.items[row->type.of];
        for (int32_t i = 0; i < table->rows.count; i++) {
            ARRAY_PUSH_IN(&panel->ui.arena, picks,
                          pick_of_row(content, table, &table->rows.items[i]));
        }
    }
}

bool answer_form(Panel *panel, const char *answer) {
    Editor *editor = &panel->map.editor;
    const FormRow *row = asked_row(panel);
    if (!row) {
        return true;
    }
    bool is_text = row->type.kind == TYPE_TEXT || panel->map.asking.question == ASK_FORM_CHOICE;
    if (row->kind == ROW_LIST) {
        return editor_append(editor, row->place, is_text ? yaml_of_text(editor, answer) : answer);
    }
    if (row->kind == ROW_YAML) {
        return editor_set(editor, row->place, *answer ? answer : NULL);
    }
    if (row->kind == ROW_TEXT && row->type.kind == TYPE_TEXT && !row->node) {
        return editor_set(editor, row->place, yaml_of_text(editor, answer));
    }
    return *answer || row->type.kind == TYPE_TEXT ? editor_set_text(editor, row->place, answer)
                                                  : editor_set(editor, row->place, NULL);
}

static void open_node(Panel *panel, Span span) {
    panel_open_source(panel, source_line_of(span, &panel->ui.arena));
}

void open_event(Panel *panel, const Placement *event) {
    Editor *editor = &panel->map.editor;
    const Node *node = editor_read(editor, editor_event_place(editor, event->name));
    for (int32_t i = 0; node && node->kind == NODE_MAPPING && i < node->count; i++) {
        if (word_find(trigger_names, node->pairs[i].key->text) != NOT_FOUND) {
            open_node(panel, node->pairs[i].value->span);
            return;
        }
    }
    open_node(panel, event->blueprint->is.span);
}

static void use_row(Panel *panel, const FormRow *row, const char *value) {
    Editor *editor = &panel->map.editor;
    bool is_one_line = !row->node || !memchr(row->node->span.file->text + row->node->span.offset,
                                             '\n', row->node->span.length);
    bool is_listed = row->kind == ROW_CHOICE ||
                     (row->kind == ROW_LIST && (row->domain || row->type.kind == TYPE_ROW));
    if (row->kind == ROW_FLAG) {
        report_change(
            panel, editor_set(editor, row->place, strcmp(value, "true") == 0 ? "false" : "true"));
    } else if (is_listed || row->kind == ROW_LIST) {
        ask(panel, is_listed ? ASK_FORM_CHOICE : ASK_FORM_TEXT, row->label, "");
    } else if (row->kind == ROW_SCRIPT && !row->node) {
        report_change(panel, editor_set(editor, row->place,
                                        change_format(editor, "- log: %s\n", row->label)));
    } else if (row->kind == ROW_SCRIPT || !is_one_line || strchr(value, '\n')) {
        open_node(panel, row->node ? row->node->span : (Span){0});
    } else {
        ask(panel, ASK_FORM_TEXT, row->label, value);
    }
}

static void form_row(Panel *panel, const FormRow *row, Rect area) {
    Ui *ui = &panel->ui;
    if (row->kind == ROW_HEADING) {
        ui_text(ui, area, INK_ACCENT, row->label);
        return;
    }
    ui->tip = ui_is_hovered(ui, area) && row->doc ? row->doc : ui->tip;
    Rect whole = area;
    ui_text(ui, cut_left(&area, LABEL_PX), INK_DIM, row->label);
    const char *value =
        row->node && row->kind != ROW_LIST ? source_of(ui, row->node) : row->inherited;
    if (row->node &&
        ui_icon_button(ui, cut_right(&area, ROW_PX), INK_FAINT, ICON_CROSS, tr("Take it out"))) {
        report_change(panel, editor_set(&panel->map.editor, row->place, NULL));
        return;
    }
    if (ui_take_click(ui, whole)) {
        use_row(panel, row, value);
        return;
    }
    const Art *art = &editor_content(&panel->map.editor)->art;
    int32_t sprite =
        row->domain == &sprite_domain ? name_table_find(&art->sprite_names, value) : NO_SPRITE;
    if (sprite != NO_SPRITE) {
        draw_fitted(ui, sprite_pose_cel(&art->sprites.items[sprite], POSE_IDLE, DIRECTION_DOWN, 0),
                    cut_left(&area, ROW_PX));
    }
    if (row->kind == ROW_FLAG) {
        ui_checkbox(ui, cut_left(&area, ROW_PX), strcmp(value, "true") == 0);
    } else if (row->kind == ROW_LIST || (row->kind == ROW_SCRIPT && !row->node && !*value)) {
        ui_icon(ui, cut_left(&area, ROW_PX), INK_FAINT, ICON_FASTER);
    } else {
        ui_text(ui, area, row->node ? INK_PLAIN : INK_FAINT, *value ? value : "-");
    }
}

static void event_buttons(Panel *panel, Rect row, const Placement *event) {
    Ui *ui = &panel->ui;
    MapPage *page = &panel->map;
    if (row_button(ui, &row,
                   (UiButton){ICON_FASTER, tr("New"), tr("Place a template, or a blank event")})) {
        ask(panel, ASK_TEMPLATE, "", "");
    }
    if (!event) {
        return;
    }
    if (row_button(ui, &row,
                   (UiButton){ICON_ARROW, tr("Door to"),
                              tr("Have it lead to a cell that you click, on any map"),
                              .is_on = page->aim == AIM_DOOR})) {
        page->aim = AIM_DOOR;
        buffer_set_text(&page->door_map, buffer_text(&page->editor.map));
    }
    if (row_button(ui, &row, (UiButton){ICON_PENCIL, .tip = tr("Rename this event")})) {
        ask(panel, ASK_EVENT_NAME, "", event->name);
    }
    if (row_button(
            ui, &row,
            (UiButton){ICON_COPY, .tip = tr("`Ctrl+D` Duplicate it"), .key = UI_CTRL | 'd'})) {
        buffer_truncate(&page->event, 0);
        report_change(panel, editor_duplicate_event(&page->editor, event->name, &page->event));
    }
    if (row_button(ui, &row,
                   (UiButton){ICON_BIN, .tip = tr("Delete it; `Ctrl+Z` brings it back"),
                              .key = UI_DELETE})) {
        report_change(panel, editor_delete_event(&page->editor, event->name));
    }
}

static void event_list(Panel *panel, Rect area, const GameMap *map) {
    Ui *ui = &panel->ui;
    MapPage *page = &panel->map;
    page->events.selected = NOT_FOUND;
    UiRows rows = ui_list_begin(ui, &page->events, area, map->events.count);
    for (int32_t i = 0; i < rows.count; i++) {
        const Placement *event = &map->events.items[rows.first + i];
        Rect row = ui_list_row(ui, &rows, i);
        draw_fitted(ui, blueprint_picture(editor_content(&page->editor), event->blueprint),
                    rect_padded(cut_left(&row, ROW_PX + 4), 3, 1));
        ui_text_left(ui, &row, event->is_tile ? INK_FAINT : INK_PLAIN, event->name);
        ui_text(ui, row, INK_FAINT,
                event->blueprint->template ? event->blueprint->template->is.name : "");
    }
    if (rows.was_picked && page->aim != AIM_DOOR) {
        buffer_set_text(&page->event, map->events.items[page->events.selected].name);
        ui->focus = page;
    }
    ui_list_end(ui, &rows);
}

void events_pane(Panel *panel, Rect area) {
    Ui *ui = &panel->ui;
    MapPage *page = &panel->map;
    const Placement *event =
        page->aim == AIM_DOOR ? NULL : editor_event(&page->editor, buffer_text(&page->event));
    event_buttons(panel, cut_top(&area, CONTROL_PX), event);
    cut_top(&area, GAP_PX / 2);
    if (!event) {
        event_list(panel, area, editor_map(&page->editor));
        return;
    }
    Rect heading = rect_padded(cut_top(&area, ROW_PX), GAP_PX / 2, 0);
    panel_source_link(panel, &heading, source_line_of(event->span, &ui->arena));
    ui_text(ui, heading, INK_NOTICE, event->name);
    if (event->is_tile) {
        ui_placeholder(ui, area, tr("A tile has placed this event, so it has no keys of its own."));
        return;
    }
    FormRows form = form_rows(panel, event);
    page->form.selected = NOT_FOUND;
    UiRows rows = ui_list_begin(ui, &page->form, area, form.count);
    for (int32_t i = 0; i < rows.count; i++) {
        form_row(panel, &form.items[rows.first + i], ui_list_row(ui, &rows, i));
    }
    ui_list_end(ui, &rows);
}
