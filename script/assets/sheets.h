// A tileset's `sheets`: images of which every cell is a tile, called as `a12` is.
#pragma once

#include "script/assets/tile.h"

extern const Shape sheet_shape;

// A tileset while it is being read. The lists are on the heap, and have the tiles' numbers.
typedef struct {
    Tileset *tileset;
    ARRAY(Tile) tiles;
    ARRAY(TileSource) sources;
} TilesetDraft;

TileRun assets_read_tile_sheet(const TileReader *in, Pair pair, TilesetDraft *draft);

// Reads the next of numbers such as "3 8-15", and moves `text` past it. Returns false at the end,
// where `text` is empty, or at anything else.
bool read_number_range(const char **text, int32_t *first, int32_t *last);
