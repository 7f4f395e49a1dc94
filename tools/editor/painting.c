// Strokes, and moving a part of the map.
#include "engine/world/terrain.h"
#include "tools/editor/grid.h"

// A layer that the map's `size` makes stays so until it is painted itself.
static Place place_to_paint(Editor *editor, int32_t layer) {
    Place map = editor_map_place(editor);
    return layer > 0 && change_get(editor, place_in(map, "size"))
               ? place_at(editor, place_in(map, "layers"), layer - 1)
               : layer_place(editor, layer);
}

static bool changes_layer(const Map *map, const Dabs *dabs, int32_t layer) {
    for (int32_t i = 0; i < dabs->count; i++) {
        const Dab *dab = &dabs->items[i];
        if (dab->layer == layer && map_holds(map, dab->cell.x, dab->cell.y)) {
            return true;
        }
    }
    return false;
}

void change_paint(Editor *editor, const Dabs *dabs) {
    if (!require_written_map(editor)) {
        return;
    }
    const Map *map = &editor_map(editor)->tiles;
    for (int32_t layer = 0; layer < map->layer_count; layer++) {
        if (!changes_layer(map, dabs, layer)) {
            continue;
        }
        Place place = place_to_paint(editor, layer);
        Grid grid = grid_read(editor, place);
        for (int32_t i = 0; i < dabs->count; i++) {
            if (dabs->items[i].layer == layer) {
                grid_set(editor, &grid, dabs->items[i].cell, dabs->items[i].tile);
            }
        }
        grid_write(editor, &grid, place);
    }
}

bool editor_paint(Editor *editor, const Dabs *dabs) {
    change_paint(editor, dabs);
    return change_finish(editor, tr("Paint"));
}

// With `erases`, dabs that empty the cells that have tiles; otherwise dabs that copy them.
static void add_area(const Map *map, Rect cells, int32_t lowest_layer, Point by, bool erases,
                     Dabs *dabs) {
    Terrain terrain = {.map = map};
    for (int32_t layer = lowest_layer; layer < map->layer_count; layer++) {
        for (int32_t i = 0; map->layers[layer].cells && i < cells.width * cells.height; i++) {
            Point from = {cells.x + i % cells.width, cells.y + i / cells.width};
            Point to = {from.x + by.x, from.y + by.y};
            const Tile *tile = terrain_tile(&terrain, layer, from.x, from.y);
            if (tile || terrain_tile(&terrain, layer, to.x, to.y)) {
                ARRAY_PUSH(dabs, (Dab){layer, to, tile && !erases ? tile->name : ""});
            }
        }
    }
}

bool editor_move_area(Editor *editor, Rect cells, int32_t lowest_layer, Point by) {
    const GameMap *map = editor_map(editor);
    Dabs dabs = {0};
    add_area(&map->tiles, cells, lowest_layer, (Point){0, 0}, true, &dabs);
    add_area(&map->tiles, cells, lowest_layer, by, false, &dabs);
    change_paint(editor, &dabs);
    ARRAY_FREE(&dabs);
    for (int32_t i = 0; i < map->events.count; i++) {
        const Placement *event = &map->events.items[i];
        Point cell = map_feet_cell(&map->tiles, event->position);
        Point to = {cell.x + by.x, cell.y + by.y};
        if (event->is_tile || !rect_contains(cells, cell)) {
            continue;
        }
        if (!map_holds(&map->tiles, to.x, to.y)) {
            change_refuse(editor, "the event `%s` would be outside the map; move it first",
                          event->name);
        }
        change_set(editor, place_in(editor_event_place(editor, event->name), "at"),
                   yaml_of_pair(editor, to));
    }
    return change_finish(editor, tr("Move"));
}
