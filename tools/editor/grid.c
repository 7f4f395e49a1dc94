#include "tools/editor/grid.h"

#include "engine/text/utf8.h"
#include "script/assets/layers.h"

#include <string.h>

enum { USUAL_COLUMN_WIDTH = 6 }; // Room for `a1999` and a space, so that columns line up for good.

static const Tileset *tileset_of(const Editor *editor) {
    return editor_map(editor)->tiles.tileset;
}

// A tile's character if it has one, which is shorter than its name.
static const char *word_for(const Tileset *tileset, int32_t tile) {
    if (tile == NO_TILE) {
        return "";
    }
    const NameTable *names =
        tile < tileset->characters.names.count ? &tileset->characters : &tileset->names;
    return names->names.items[tile];
}

Grid grid_new(Editor *editor, Point size, const char *word) {
    size_t count = (size_t)size.x * (size_t)size.y;
    Grid grid = {size, ARENA_NEW(&editor->arena, const char *, count),
                 ARENA_NEW(&editor->arena, const char *, (size_t)size.y), true, USUAL_COLUMN_WIDTH};
    for (size_t i = 0; i < count; i++) {
        grid.words[i] = word;
    }
    return grid;
}

static Grid filled_grid(Editor *editor, const char *fill) {
    const Tileset *tileset = tileset_of(editor);
    return grid_new(editor, editor_map(editor)->tiles.size,
                    word_for(tileset, tileset_find_word(tileset, fill)));
}

Place layer_place(Editor *editor, int32_t layer) {
    Place map = editor_map_place(editor);
    Place layers = place_in(map, "layers");
    if (change_get(editor, place_in(map, "size"))) {
        Grid grid = filled_grid(editor, change_get_text(editor, place_in(map, "fill")));
        change_insert(editor, place_at(editor, layers, 0), "cells: |\n  --\n");
        grid_write(editor, &grid, place_at(editor, layers, 0));
        change_remove(editor, place_in(map, "size"));
        change_remove(editor, place_in(map, "fill"));
    }
    return place_at(editor, layers, layer);
}

typedef ARRAY(const char *) Lines;

static void add_lines(Editor *editor, const Node *node, Lines *lines) {
    for (int32_t i = 0; node->kind == NODE_LIST && i < node->count; i++) {
        add_lines(editor, node->items[i], lines);
    }
    for (const char *at = node->kind == NODE_SCALAR ? node->text : ""; *at;) {
        size_t length = strcspn(at, "\n");
        ARRAY_PUSH_IN(&editor->arena, lines, arena_slice(&editor->arena, at, length));
        at += length + (at[length] != '\0');
    }
}

// Returns whether the line has just one word for each column.
static bool read_line(Editor *editor, Grid *grid, int32_t y) {
    bool has_blank = name_table_find(&tileset_of(editor)->characters, " ") != NOT_FOUND;
    const char *at = grid->lines[y];
    for (int32_t x = 0; x < grid->size.x; x++) {
        const char *start = at += grid->has_words ? strspn(at, " ") : 0;
        if (!*at) {
            return false;
        }
        if (grid->has_words) {
            at += strcspn(at, " ");
        } else {
            utf8_next(&at);
        }
        if (y == 0 && x == 1 && grid->has_words) {
            grid->column_width =
                (int32_t)utf8_count(grid->lines[0], (size_t)(start - grid->lines[0]));
        }
        const char *word = arena_slice(&editor->arena, start, (size_t)(at - start));
        bool is_empty = strcmp(word, EMPTY_WORD) == 0 || (*word == ' ' && !has_blank);
        grid->words[(size_t)y * (size_t)grid->size.x + (size_t)x] = is_empty ? "" : word;
    }
    return at[grid->has_words ? strspn(at, " ") : 0] == '\0';
}

Grid grid_read(Editor *editor, Place layer) {
    const Node *node = change_get(editor, layer);
    const Node *cells = node_get(node, "cells");
    const Node *rows = cells ? cells : node_get(node, "rows");
    if (!rows && node_get(node, "fill")) {
        return filled_grid(editor, change_get_text(editor, place_in(layer, "fill")));
    }
    if (!rows) {
        change_refuse(editor, "this layer has no tiles to paint; choose another");
        return (Grid){0};
    }
    Lines lines = {0};
    add_lines(editor, rows, &lines);
    while (lines.count > 0 && !*ARRAY_LAST(&lines)) {
        lines.count--;
    }
    Grid grid = grid_new(editor, editor_map(editor)->tiles.size, "");
    grid.has_words = cells != NULL;
    grid.lines = lines.items;
    bool fits = lines.count == grid.size.y;
    for (int32_t y = 0; fits && y < grid.size.y; y++) {
        fits = read_line(editor, &grid, y);
    }
    if (!fits) {
        change_refuse(editor, "the rows at %s:%d do not have the map's size; mend them first",
                      layer.file, span_line(rows->span));
        return (Grid){0};
    }
    return grid;
}

static void turn_to_words(Grid *grid) {
    grid->has_words = true;
    memset((void *)grid->lines, 0, (size_t)grid->size.y * sizeof *grid->lines);
}

static bool fits_rows(const Tileset *tileset, const char *word) {
    return *word ? utf8_count(word, strlen(word)) == 1
                 : name_table_find(&tileset->characters, " ") == NOT_FOUND;
}

void grid_set(Editor *editor, Grid *grid, Point cell, const char *tile) {
    const Tileset *tileset = tileset_of(editor);
    int32_t number = *tile ? name_table_find(&tileset->names, tile) : NO_TILE;
    if (*tile && number == NOT_FOUND) {
        change_refuse(editor, "this map's tileset has no tile `%s`", tile);
    }
    if (editor->has_failed || !rect_contains((Rect){0, 0, grid->size.x, grid->size.y}, cell)) {
        return;
    }
    const char **word = &grid->words[(size_t)cell.y * (size_t)grid->size.x + (size_t)cell.x];
    if (number != (**word ? tileset_find_word(tileset, *word) : NO_TILE) || (**word && !*tile)) {
        *word = word_for(tileset, number);
        grid->lines[cell.y] = NULL;
        if (!grid->has_words && !fits_rows(tileset, *word)) {
            turn_to_words(grid);
        }
    }
}

Grid grid_resized(Editor *editor, const Grid *grid, Point size) {
    bool has_blank = !fits_rows(tileset_of(editor), "");
    Grid resized = grid_new(editor, size, has_blank && !grid->has_words ? " " : "");
    resized.has_words = grid->has_words;
    resized.column_width = grid->column_width;
    for (int32_t y = 0; y < int_min(size.y, grid->size.y); y++) {
        memcpy((void *)(resized.words + (size_t)y * (size_t)size.x),
               grid->words + (size_t)y * (size_t)grid->size.x,
               (size_t)int_min(size.x, grid->size.x) * sizeof *grid->words);
        resized.lines[y] = size.x == grid->size.x ? grid->lines[y] : NULL;
    }
    return resized;
}

static void add_word(Editor *editor, const Grid *grid, const char *word, bool is_last,
                     Buffer *out) {
    if (*word == ' ') {
        word = tileset_of(editor)->tiles[tileset_find_word(tileset_of(editor), word)].name;
    }
    if (strchr(word, ' ')) {
        change_refuse(
            editor, "the tile `%s` cannot stand among words; give it a `name` with no space", word);
    }
    word = *word ? word : EMPTY_WORD;
    int32_t gap = (int32_t)int_max(grid->column_width - (int64_t)utf8_count(word, strlen(word)), 1);
    buffer_add_text(out, word);
    for (int32_t i = 0; !is_last && i < gap; i++) {
        buffer_add_byte(out, ' ');
    }
}

static void add_line(Editor *editor, const Grid *grid, int32_t y, Buffer *out) {
    if (grid->lines[y]) {
        buffer_add_text(out, grid->lines[y]);
        return;
    }
    for (int32_t x = 0; x < grid->size.x; x++) {
        const char *word = grid->words[(size_t)y * (size_t)grid->size.x + (size_t)x];
        if (grid->has_words) {
            add_word(editor, grid, word, x == grid->size.x - 1, out);
        } else {
            buffer_add_text(out, *word ? word : " ");
        }
    }
}

void grid_write(Editor *editor, const Grid *grid, Place layer) {
    static const char *const keys[] = {"rows", "cells", "fill"};
    const char *key = keys[grid->has_words];
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (keys[i] != key && change_get(editor, place_in(layer, keys[i]))) {
            change_rename(editor, place_in(layer, keys[i]), key);
        }
    }
    Place place = place_in(layer, key);
    const Node *old = change_get(editor, place);
    bool is_list = old && old->kind == NODE_LIST && old->count == grid->size.y;
    Buffer text = {0};
    for (int32_t y = 0; y < grid->size.y; y++) {
        add_line(editor, grid, y, &text);
        if (is_list) {
            if (!grid->lines[y]) {
                change_set_text(editor, place_at(editor, place, y), buffer_text(&text));
            }
            buffer_truncate(&text, 0);
        } else if (y < grid->size.y - 1 || !old || old->kind != NODE_SCALAR ||
                   old->style != STYLE_QUOTED || !old->in_flow) {
            buffer_add_byte(&text, '\n');
        }
    }
    if (!is_list) {
        change_set_text(editor, place, buffer_text(&text));
    }
    buffer_free(&text);
}
