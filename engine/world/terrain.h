// A map with the changes that scripts have made to its tiles. `(Terrain){.map = map}` is one with
// no changes, and needs no freeing. Cells may be asked for anywhere: outside the map they are
// empty, unless it wraps.
#pragma once

#include "engine/world/wrap.h"

enum { TERRAIN_MAX_CHANGES = 1024 * 1024, TILE_MAX_PIECES = 4 };

typedef struct {
    uint64_t key; // One more than the cell's place among all the layers' cells; 0 if free.
    Cell cell;
} TileChange;

typedef struct {
    const Map *map;
    TileChange *changes; // A hash table.
    int32_t change_count;
    int32_t change_capacity;
} Terrain;

// The cell of a layer; empty if the layer is not of tiles. Needs `0 <= layer < layer_count`.
Cell terrain_cell(const Terrain *terrain, int32_t layer, int64_t x, int64_t y);

// NULL for an empty cell.
const Tile *terrain_tile(const Terrain *terrain, int32_t layer, int64_t x, int64_t y);

// The tile of the last layer that has one there, or NULL.
const Tile *terrain_top_tile(const Terrain *terrain, int64_t x, int64_t y);

// Whether the tile of any layer has the tag. A bridge hides the layers under it.
bool terrain_has_tag(const Terrain *terrain, int64_t x, int64_t y, int32_t tag);

// Likewise, but with `is_raised` for one who walks over overpasses, not under them.
bool terrain_has_tag_at_level(const Terrain *terrain, int64_t x, int64_t y, int32_t tag,
                              bool is_raised);

// Whether tiles, or a closed edge, keep a walker on the ground out of the cell.
bool terrain_is_blocked(const Terrain *terrain, int64_t x, int64_t y);

bool terrain_is_ladder(const Terrain *terrain, int64_t x, int64_t y);

// A part of what a cell shows.
typedef struct {
    Cel cel;         // With the cell's flips.
    Point offset_px; // From the cell's top left corner to the piece's, as it is drawn.
    Point size_px;
} TilePiece;

// What to draw for one cell in the game's frame `frame`, animation and autotiling done. Returns the
// number of pieces.
int32_t terrain_pieces(const Terrain *terrain, int32_t layer, int32_t x, int32_t y, int64_t frame,
                       TilePiece pieces[TILE_MAX_PIECES]);

// Changes a cell. Use world_set_tile(), which also updates the actors.
bool terrain_set_cell(Terrain *terrain, int32_t layer, int64_t x, int64_t y, Cell cell);

// Finds the layer and the cell of a change, whose `key` must not be 0.
void terrain_locate(const Terrain *terrain, TileChange change, int32_t *layer, Point *cell);

Terrain terrain_copy(const Terrain *terrain);

// Drops every change.
void terrain_free(Terrain *terrain);
