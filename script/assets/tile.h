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
    bool has_image; // It names one, even if that could not be used.
} TileReader;

// Reads all but the tile's name, and gives back its `name` and `template` if they are scalars.
Tile assets_read_tile(const TileReader *in, const Node *node, const Node **name,
                      const Node **template_name);
