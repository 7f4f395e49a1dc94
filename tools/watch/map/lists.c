// The lists of maps and of layers, with their buttons.
#include "tools/watch/map/parts.h"

#include <string.h>

static void map_buttons(Panel *panel, Rect row, const GameMap *map) {
    Ui *ui = &panel->ui;
    if (row_button(ui, &row, (UiButton){ICON_FASTER, .tip = tr("A new map")})) {
        ask(panel, ASK_NEW_MAP, "", "");
    }
    if (!map) {
        return;
    }
    if (row_button(ui, &row, (UiButton){ICON_PENCIL, .tip = tr("Rename this map")})) {
        ask(panel, ASK_MAP_NAME, "", map->is.name);
    }
    if (row_button(ui, &row, (UiButton){ICON_RESIZE, .tip = tr("Change its size")})) {
        ask(panel, ASK_MAP_SIZE, "",
            ui_format(ui, "%d x %d", map->tiles.size.x, map->tiles.size.y));
    }
    if (row_button(ui, &row, (UiButton){ICON_COPY, .tip = tr("Duplicate it")})) {
        ask(panel, ASK_COPY_NAME, "", ui_format(ui, "%s_2", map->is.name));
    }
    if (row_button(ui, &row,
                   (UiButton){ICON_BIN, .tip = tr("Delete it; `Ctrl+Z` brings it back")})) {
        report_change(panel, editor_delete_map(&panel->map.editor));
    }
}

void maps_pane(Panel *panel, Rect area) {
    Ui *ui = &panel->ui;
    MapPage *page = &panel->map;
    const Content *content = editor_content(&page->editor);
    const GameMap *open = editor_map(&page->editor);
    Rect heading;
    area = ui_card(ui, area, &heading);
    ui_text(ui, heading, INK_DIM, tr("Maps"));
    map_buttons(panel, cut_bottom(&area, CONTROL_PX), open);
    cut_bottom(&area, 2);

    int32_t number = open ? (int32_t)(open - content->maps.items) : NOT_FOUND;
    if (page->maps.selected != number) {
        ui_list_show(&page->maps, number);
    }
    UiRows rows = ui_list_begin(ui, &page->maps, area, content->maps.count);
    for (int32_t i = 0; i < rows.count; i++) {
        const GameMap *map = &content->maps.items[rows.first + i];
        Rect row = ui_list_row(ui, &rows, i);
        ui_icon(ui, cut_right(&row, INDENT_PX), INK_GOOD,
                rows.first + i == content->settings.start.map ? ICON_FLAG : ICON_NONE);
        ui_text_left(ui, &row, INK_PLAIN, map->is.name);
        ui_text(ui, row, INK_FAINT, map->is.title ? map->is.title : "");
    }
    if (rows.was_picked) {
        editor_open_map(&page->editor, content->maps.items[page->maps.selected].is.name);
    }
    ui_list_end(ui, &rows);
}

static void layer_buttons(Panel *panel, Rect row, const Map *map) {
    Ui *ui = &panel->ui;
    MapPage *page = &panel->map;
    Editor *editor = &page->editor;
    if (row_button(ui, &row, (UiButton){ICON_FASTER, .tip = tr("A new layer, over the others")})) {
        ask(panel, ASK_LAYER_NAME, "", "");
    }
    if (row_button(ui, &row, (UiButton){ICON_OUT, .tip = tr("Draw this layer over the next")}) &&
        page->layer < map->layer_count - 1) {
        page->layer += report_change(panel, editor_raise_layer(editor, page->layer));
    }
    bool is_above = map->layers[page->layer].above;
    if (row_button(ui, &row,
                   (UiButton){ICON_PERSON, .tip = tr("Draw it over the actors, as a roof is"),
                              .is_on = is_above})) {
        report_change(panel, editor_set_layer_above(editor, page->layer, !is_above));
    }
    page->dims_layers ^= row_button(
        ui, &row,
        (UiButton){ICON_GRID, .tip = tr("Dim the other layers"), .is_on = page->dims_layers});
    if (row_button(ui, &row,
                   (UiButton){ICON_BIN, .tip = tr("Delete it; `Ctrl+Z` brings it back")})) {
        report_change(panel, editor_remove_layer(editor, page->layer));
    }
}

// The last layer is drawn on top, and so is listed first.
void layers_pane(Panel *panel, Rect area) {
    Ui *ui = &panel->ui;
    MapPage *page = &panel->map;
    const GameMap *open = editor_map(&page->editor);
    Rect heading;
    area = ui_card(ui, area, &heading);
    ui_text(ui, heading, INK_DIM, tr("Layers"));
    if (!open || open->tiles.layer_count == 0) {
        return;
    }
    const Map *map = &open->tiles;
    int32_t last = map->layer_count - 1;
    page->layer = (int32_t)int_clamp(page->layer, 0, last);
    layer_buttons(panel, cut_bottom(&area, CONTROL_PX), map);
    cut_bottom(&area, 2);

    page->layers.selected = last - page->layer;
    UiRows rows = ui_list_begin(ui, &page->layers, area, map->layer_count);
    for (int32_t i = 0; i < rows.count; i++) {
        int32_t number = last - rows.first - i;
        const Layer *layer = &map->layers[number];
        uint64_t bit = number < 64 ? UINT64_C(1) << number : 0;
        Rect row = ui_list_row(ui, &rows, i);
        if (ui_checkbox(ui, cut_left(&row, ROW_PX), !(page->hidden_layers & bit))) {
            page->hidden_layers ^= bit;
            rows.was_picked = false;
        }
        ui_icon(ui, cut_right(&row, INDENT_PX), INK_FAINT, layer->above ? ICON_PERSON : ICON_NONE);
        ui_text(ui, rect_padded(row, 2, 0), layer->cells ? INK_PLAIN : INK_FAINT, layer->name);
    }
    page->layer = rows.was_picked ? last - page->layers.selected : page->layer;
    ui_list_end(ui, &rows);
}
