// Maps that are joined at their edges, by their `edges` or by Tiled's worlds.
#pragma once

#include "engine/tiled/tiled.h"
#include "script/compile/compiler.h"

extern const Shape edges_shape;

// One side of a map's `edges`.
typedef struct {
    int32_t map; // Or NOT_FOUND.
    int32_t offset_cells;
    Span span;
} Edge;

// What joining needs to know of a map, besides its tiles.
typedef struct {
    Edge edges[DIRECTION_COUNT];
    const char *path; // Of its Tiled file, as files_path() gives it; or NULL.
    Point origin_px;  // As in TiledMap.
    bool is_drawn_by_scripts;
} MapEdges;

void read_edges(Compiler *compiler, const Node *node, MapEdges *map);

// Gives every map its joins, once all have been read. `maps` has an item for each.
void join_maps(Compiler *compiler, TiledReader *tiled, const MapEdges *maps);
