// A layer's tiles as its file has them now, so that a change keeps what others have saved
// meanwhile. All of it lasts until the change ends.
#pragma once

#include "tools/editor/change.h"

typedef struct {
    Point size;
    const char **words; // For each cell, its character or its word; "" if it is empty.
    const char **lines; // Each row as it was written, until it changes; or NULL.
    bool has_words;     // It is to be written as `cells`, and not as `rows`.
    int32_t column_width;
} Grid;

// A layer of the open map, as the game numbers them. One that the map's `size` makes is first
// written out as a layer of its own, as it must be before any layer is added, moved or painted.
Place layer_place(Editor *editor, int32_t layer);

Grid grid_new(Editor *editor, Point size, const char *word);

// After a failure it has no cells.
Grid grid_read(Editor *editor, Place layer);

// `tile` is a tile's name, or "".
void grid_set(Editor *editor, Grid *grid, Point cell, const char *tile);

Grid grid_resized(Editor *editor, const Grid *grid, Point size);
void grid_write(Editor *editor, const Grid *grid, Place layer);

// Paints, as part of a change.
void change_paint(Editor *editor, const Dabs *dabs);
