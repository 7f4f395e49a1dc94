// Which map is open, and where in the files its parts are written.
#include "engine/system/disk.h"
#include "script/compile/read/read.h"
#include "tools/debug/reload.h"
#include "tools/editor/change.h"

#include <string.h>

void editor_init(Editor *editor, Debugger *debugger) {
    *editor = (Editor){.debugger = debugger};
    disk_real_path(debugger_game_path(debugger), &editor->folder);
    char *last = strrchr(buffer_text(&editor->folder), '/');
    if (last && strcmp(last, "/game.yaml") == 0) {
        buffer_truncate(&editor->folder, (size_t)(last - editor->folder.bytes));
    }
    editor->workspace = workspace_new(buffer_text(&editor->folder));
    editor->map_number = (int32_t)int_max(debugger_game(debugger)->map, 0);
}

void editor_free(Editor *editor) {
    workspace_free(editor->workspace);
    buffer_free(&editor->folder);
    buffer_free(&editor->map);
    buffer_free(&editor->why);
    arena_free(&editor->arena);
}

void editor_open_map(Editor *editor, const char *name) {
    Buffer map = {0};
    buffer_add_text(&map, name);
    buffer_free(&editor->map);
    editor->map = map;
    int32_t number = name_table_find(&editor_content(editor)->map_names, buffer_text(&map));
    editor->map_number = number != NOT_FOUND ? number : editor->map_number;
}

// A chest that is not yet filled is an error, and must show all the same. But a file that cannot be
// parsed takes its maps with it, and then the last sound game is the better guide.
const Compiler *editor_compiler(const Editor *editor) {
    const Compiler *last = debugger_compiler(editor->debugger, false);
    return last->doubts || !last->content->player ? debugger_compiler(editor->debugger, true)
                                                  : last;
}

const Content *editor_content(const Editor *editor) {
    return editor_compiler(editor)->content;
}

const GameMap *find_game_map(const Editor *editor, const char *name) {
    const Content *content = editor_content(editor);
    int32_t map = name_table_find(&content->map_names, name);
    return map == NOT_FOUND ? NULL : &content->maps.items[map];
}

// A map that is gone has most likely been renamed, and so has kept its number.
const GameMap *editor_map(const Editor *editor) {
    const Content *content = editor_content(editor);
    const GameMap *map = find_game_map(editor, buffer_text(&editor->map));
    return map || content->maps.count == 0
               ? map
               : &content->maps.items[int_min(editor->map_number, content->maps.count - 1)];
}

const Placement *editor_event(const Editor *editor, const char *name) {
    const GameMap *map = editor_map(editor);
    int32_t event = map ? name_table_find(&map->event_names, name) : NOT_FOUND;
    return event == NOT_FOUND ? NULL : &map->events.items[event];
}

Place definition_place(const Editor *editor, SectionId section, const char *name) {
    const Section *all = &editor_compiler(editor)->sections[section];
    int32_t number = name_table_find(&all->names, name);
    if (number == NOT_FOUND) {
        return (Place){0};
    }
    const Node *key = all->items.items[number].key;
    const char *file = key->span.file->path;
    return (Place){*file == '<' ? NULL : file,
                   YAML_PATH(game_file_shape.keys[section].name, key->text)};
}

Place editor_map_place(const Editor *editor) {
    const GameMap *map = editor_map(editor);
    return definition_place(editor, SECTION_MAPS, map ? map->is.name : "");
}

Place editor_event_place(const Editor *editor, const char *name) {
    return place_in(place_in(editor_map_place(editor), "events"), name);
}

const Node *editor_read(const Editor *editor, Place place) {
    const Section *maps = &editor_compiler(editor)->sections[SECTION_MAPS];
    int32_t map = place.file ? name_table_find(&maps->names, place.path.steps[1]) : NOT_FOUND;
    const Node *node = map == NOT_FOUND ? NULL : maps->items.items[map].node;
    for (int32_t i = 2; node && i < place.path.count; i++) {
        int64_t item = 0;
        bool is_item =
            node->kind == NODE_LIST && parse_int(place.path.steps[i], &item) && item < node->count;
        node = is_item ? node->items[item] : node_get(node, place.path.steps[i]);
    }
    return node;
}

static const char *read_map_text(const Editor *editor, const char *key) {
    const Node *node = editor_read(editor, place_in(editor_map_place(editor), key));
    return node && node->kind == NODE_SCALAR ? node->text : NULL;
}

const char *editor_tiled_file(const Editor *editor) {
    return read_map_text(editor, "file");
}

Place tileset_place(const Editor *editor) {
    const char *name = read_map_text(editor, "tileset");
    return definition_place(editor, SECTION_TILESETS, name ? name : "");
}

Place editor_sheet_place(const Editor *editor, const char *sheet) {
    return place_in(place_in(tileset_place(editor), "sheets"), sheet);
}
