// One tile of a tileset written in YAML. For tileset.c.
#pragma once

#include "script/assets/tileset.h"

extern const Shape tile_shape;

// What the tiles of one tileset share.
typedef struct {
    const Reader *reader;
    const MapContext *context;
    Palette palette;
    Sheet sheet;
    Entry stretch;    // The tileset's.
    bool has_image;   // It names one, even if that could not be used.
    bool counts_down; // The sheet is one tile's own.
} TileReader;

// Loads the image, and cuts it. It has no cells if `path` is NULL, or after a fault.
Sheet assets_read_sheet(const Reader *reader, Art *art, const Node *path, Point cell_px,
                        int32_t margin_px, int32_t spacing_px);

// Reads all but the tile's name, and gives back its `name` and `template` if they are scalars.
Tile assets_read_tile(const TileReader *in, const Node *node, const Node **name,
                      const Node **template_name);
