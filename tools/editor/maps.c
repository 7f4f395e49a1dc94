// Making, copying, resizing and deleting maps and their layers.
#include "tools/editor/grid.h"

#include <string.h>

// That of the open map, so that what has been set up for one map serves the next.
static const char *tileset_for_new_map(Editor *editor, const char *file) {
    Place own = tileset_place(editor);
    const NameTable *names = &editor_compiler(editor)->sections[SECTION_TILESETS].names;
    if (own.file || names->names.count > 0) {
        return own.file ? own.path.steps[1] : ARRAY_LAST(&names->names);
    }
    change_set(editor, (Place){file, YAML_PATH("tilesets", "main")}, "{}");
    return "main";
}

static bool finish_and_open(Editor *editor, const char *label, const char *name) {
    bool is_made = change_finish(editor, label);
    if (is_made) {
        editor_open_map(editor, name);
    }
    return is_made;
}

bool editor_new_map(Editor *editor, const char *name) {
    const Content *content = editor_content(editor);
    require_new_name(editor, name, &content->map_names);
    Place map = {change_format(editor, "maps/%s.yaml", name), YAML_PATH("maps", name)};
    change_set(editor, map,
               change_format(editor,
                             "tileset: %s\n"
                             "layers:\n"
                             "  - name: ground\n    fill: \"\"\n"
                             "  - name: things\n    fill: \"\"\n"
                             "  - name: roofs\n    above: true\n    fill: \"\"\n",
                             yaml_of_text(editor, tileset_for_new_map(editor, map.file))));
    const Settings *settings = &content->settings;
    Point size = {(settings->screen_px.x - 1) / settings->tile_px + 1,
                  (settings->screen_px.y - 1) / settings->tile_px + 1};
    Grid ground = grid_new(editor, size, "");
    grid_write(editor, &ground, place_at(editor, place_in(map, "layers"), 0));
    if (settings->start.map == NOT_FOUND) {
        change_set(editor, (Place){"game.yaml", YAML_PATH("start")},
                   change_format(editor, "{map: %s, at: [%d, %d]}", name, size.x / 2, size.y / 2));
    }
    return finish_and_open(editor, tr("New map"), name);
}

bool editor_duplicate_map(Editor *editor, const char *name) {
    Place map = editor_map_place(editor);
    require_new_name(editor, name, &editor_content(editor)->map_names);
    change_duplicate(editor, map, name);
    change_remove(editor, (Place){map.file, YAML_PATH("maps", name, "was")});
    return finish_and_open(editor, tr("Duplicate a map"), name);
}

bool editor_rename_map(Editor *editor, const char *name) {
    if (require_new_name(editor, name, &editor_content(editor)->map_names)) {
        change_rename_symbol(editor, NAME_MAP, editor_map(editor)->is.name, name);
    }
    return finish_and_open(editor, tr("Rename a map"), name);
}

bool editor_delete_map(Editor *editor) {
    const Content *content = editor_content(editor);
    Place map = editor_map_place(editor);
    if (content->settings.start.map == editor_map(editor) - content->maps.items) {
        change_refuse(editor, "the game starts on this map; put the start on another first");
    }
    const Node *root = change_get(editor, (Place){map.file});
    const Node *maps = node_get(root, "maps");
    const char *own_file = change_format(editor, "maps/%s.yaml", map.file ? map.path.steps[1] : "");
    if (maps && root->count == 1 && maps->count == 1 && strcmp(map.file, own_file) == 0) {
        editor->has_failed |= !workspace_remove_file(editor->workspace, map.file, &editor->why);
    } else {
        change_remove(editor, map);
    }
    return change_finish(editor, tr("Delete a map"));
}

static void require_room_for_events(Editor *editor, const GameMap *map, Point size) {
    for (int32_t i = 0; i < map->events.count; i++) {
        Point cell = map_feet_cell(&map->tiles, map->events.items[i].position);
        if (!map->events.items[i].is_tile && (cell.x >= size.x || cell.y >= size.y)) {
            change_refuse(editor, "the event `%s` would be outside the map; move it first",
                          map->events.items[i].name);
        }
    }
}

bool editor_resize_map(Editor *editor, Point size) {
    if (!require_written_map(editor)) {
        return change_finish(editor, "");
    }
    const GameMap *map = editor_map(editor);
    if (size.x < 1 || size.y < 1 ||
        (int64_t)size.x * size.y * map->tiles.layer_count > MAP_MAX_CELLS) {
        change_refuse(editor, "a map has from one cell to 16 million, over all its layers");
    }
    require_room_for_events(editor, map, size);
    Place own = editor_map_place(editor);
    if (change_get(editor, place_in(own, "size"))) {
        change_set(editor, place_in(own, "size"), yaml_of_pair(editor, size));
    }
    const Node *layers = change_get(editor, place_in(own, "layers"));
    for (int32_t i = 0;
         layers && layers->kind == NODE_LIST && i < layers->count && !editor->has_failed; i++) {
        if (node_get(layers->items[i], "rows") || node_get(layers->items[i], "cells")) {
            Place layer = place_at(editor, place_in(own, "layers"), i);
            Grid old = grid_read(editor, layer);
            Grid grid = grid_resized(editor, &old, size);
            grid_write(editor, &grid, layer);
        }
    }
    return change_finish(editor, tr("Resize a map"));
}

bool editor_add_layer(Editor *editor, const char *name) {
    if (require_written_map(editor)) {
        const Map *map = &editor_map(editor)->tiles;
        if (!*name || map_find_layer(map, name) != NOT_FOUND) {
            change_refuse(editor, "the name `%s` is taken; choose another", name);
        }
        change_insert(editor, layer_place(editor, map->layer_count),
                      change_format(editor, "name: %s\nfill: \"\"\n", yaml_of_text(editor, name)));
    }
    return change_finish(editor, tr("Add a layer"));
}

// The map takes its size from its first layer of tiles, which so cannot be a `fill`.
static void write_out_first_tiles(Editor *editor) {
    Place list = place_in(editor_map_place(editor), "layers");
    const Node *layers = change_get(editor, list);
    for (int32_t i = 0; layers && i < layers->count; i++) {
        if (node_get(layers->items[i], "fill")) {
            Grid grid = grid_read(editor, place_at(editor, list, i));
            grid_write(editor, &grid, place_at(editor, list, i));
            return;
        }
        if (node_get(layers->items[i], "rows") || node_get(layers->items[i], "cells")) {
            return;
        }
    }
    change_refuse(editor, "a map needs one layer of tiles");
}

bool editor_remove_layer(Editor *editor, int32_t layer) {
    if (require_written_map(editor)) {
        change_remove(editor, layer_place(editor, layer));
        write_out_first_tiles(editor);
    }
    return change_finish(editor, tr("Remove a layer"));
}

bool editor_raise_layer(Editor *editor, int32_t layer) {
    if (require_written_map(editor)) {
        Place place = layer_place(editor, layer);
        Document *document = change_document(editor, place.file);
        editor->has_failed |= !document || !document_swap(document, place.path, &editor->why);
        write_out_first_tiles(editor);
    }
    return change_finish(editor, tr("Move a layer"));
}

bool editor_set_layer_above(Editor *editor, int32_t layer, bool is_above) {
    return require_written_map(editor)
               ? editor_set(editor, place_in(layer_place(editor, layer), "above"),
                            is_above ? "true" : NULL)
               : change_finish(editor, "");
}
