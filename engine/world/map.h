// A map as its author made it. This is content: see terrain.h for a map that scripts have changed.
#pragma once

#include "engine/art/sprite.h"
#include "engine/containers/name_table.h"
#include "engine/world/box.h"
#include "engine/world/camera.h"
#include "engine/world/tile.h"

enum { MAP_MAX_CELLS = 16 * 1024 * 1024, CELL_MAX_PX = 8192, NO_TILE = -1 };

// A tile's number and its Flip bits. 0 is an empty cell.
typedef uint32_t Cell;

enum { CELL_FLIP_SHIFT = 29 };

static inline Cell cell_make(int32_t tile, unsigned flips) {
    return (Cell)(tile + 1) | (Cell)flips << CELL_FLIP_SHIFT;
}

// NO_TILE for an empty cell.
static inline int32_t cell_tile(Cell cell) {
    return (int32_t)(cell & ((UINT32_C(1) << CELL_FLIP_SHIFT) - 1)) - 1;
}

static inline unsigned cell_flips(Cell cell) {
    return cell >> CELL_FLIP_SHIFT;
}

// The run of a tileset's tiles that is cut from one image.
typedef struct {
    const char *name;
    const char *path;
    int32_t first_tile;
    int32_t tile_count;
    int32_t columns;
} TileRun;

// All the tiles that a map can use. Several of Tiled's tilesets are laid end to end in one.
typedef struct {
    const Tile *tiles;
    int32_t count;
    NameTable names; // The tiles' names, by the tiles' numbers.

    // In YAML, the tiles that have a character come first, and then those of the sheets.
    NameTable characters;
    const TileRun *sheets;
    int32_t sheet_count;

    // Worked out by tileset_survey().
    int32_t overhang_px; // The furthest that any picture reaches outside its cell.
    bool has_slopes;
    bool has_ladders;
    bool has_ramps;
} Tileset;

// Call once, when the tiles are complete.
void tileset_survey(Tileset *tileset, Point cell_px);

// A tile's picture that is placed off the grid. Its collision shape is in its layer's barriers.
typedef struct {
    Cell cell;
    Point corner_px; // Its bottom left corner, about which it is turned.
    Point size_px;   // The picture is stretched to this.
    double degrees;  // Clockwise.
    uint8_t alpha;
} Decoration;

// The part of a free-standing shape that is in one cell. It may be a bare line. A slope is not cut
// up: each cell that it is in has the whole of it.
typedef struct {
    int32_t cell; // Counted row by row.
    Rect box_px;  // From the cell's top left corner.
    Pass pass;    // It is solid, unless this is PASS_ONE_WAY.
    bool is_slope;
    Slope slope;
} Barrier;

typedef enum { LAYER_TILES, LAYER_IMAGE, LAYER_DECORATIONS } LayerKind;

// Which of a layer's tiles stop movers: those whose `pass` says so, none, or all of them.
typedef enum { BLOCKS_BY_TILE, BLOCKS_NEVER, BLOCKS_ALWAYS } LayerBlocks;

// A layer is drawn at `offset_px - camera * parallax`, plus `drift_px` for each frame so far. None
// of that moves what it blocks. The reals here are for drawing only.
typedef struct {
    const char *name; // What scripts and saves call it. No two layers of a map share one.
    LayerKind kind;
    LayerBlocks blocks;
    bool above; // Drawn over actors.
    bool visible;
    Color tint; // Its alpha is the layer's opacity.
    Point offset_px;
    double parallax_x;
    double parallax_y;

    const Cell *cells; // LAYER_TILES: one for each cell of the map, row by row. Otherwise NULL.

    Cel image;                  // LAYER_IMAGE: its top left corner is at the layer's.
    const Animation *animation; // Or NULL. It plays in place of `image`.
    bool repeats_x;
    bool repeats_y;
    double drift_x_px;
    double drift_y_px;

    const Decoration *decorations; // LAYER_DECORATIONS: drawn first to last.
    int32_t decoration_count;
    const Barrier *barriers; // LAYER_DECORATIONS: in order of cell.
    int32_t barrier_count;
    bool has_slope_barriers;
} Layer;

// A layer that is visible, untinted, and moves with the map.
Layer layer_default(LayerKind kind);

// A stretch of a map's edge over which the player walks onto another map.
typedef struct {
    Direction side;
    int32_t map;      // The game's number for the other map.
    Point corner_px;  // The other map's top left corner, measured from this one's.
    int32_t start_px; // Along the edge: from here up to, not including, `end_px`.
    int32_t end_px;
} Join;

typedef struct {
    Point size;    // In cells.
    Point cell_px; // From 1 to CELL_MAX_PX.
    const Tileset *tileset;
    const Layer *layers; // Drawn first to last.
    int32_t layer_count;
    bool draws_leftward; // The order of a layer's cells, which shows where pictures overlap.
    bool draws_upward;
    uint8_t open_edges; // `1 << direction` for each edge by which movers may leave.
    bool wraps[2];      // By Axis. The edges at which it wraps count as open.
    const Join *joins;
    int32_t join_count;
    Color background; // Under all layers; COLOR_CLEAR for the game's own.
    Color darkness;   // The light that is left where no other shines; COLOR_CLEAR by day.
    bool has_weather;
    int32_t weather; // A kind of particles.
    CameraRule camera;
} Map;

// A map with no cells and no edges, for a game that has no map.
extern const Map map_nowhere;

static inline bool map_holds(const Map *map, int64_t x, int64_t y) {
    return x >= 0 && y >= 0 && x < map->size.x && y < map->size.y;
}

// The box of a cell, in subpixels.
static inline Box map_cell_box(const Map *map, int64_t x, int64_t y) {
    int64_t width = to_subpixels(map->cell_px.x);
    int64_t height = to_subpixels(map->cell_px.y);
    return (Box){x * width, y * height, (x + 1) * width, (y + 1) * height};
}

static inline Box map_box(const Map *map) {
    Box end = map_cell_box(map, map->size.x, map->size.y);
    return (Box){0, 0, end.left, end.top};
}

bool map_has_slopes(const Map *map);

// The join on that side which the centre of `box` is level with, or NULL.
const Join *map_join_beside(const Map *map, Direction side, Box box);

// The cells of the map that `box` overlaps, as a box of cells. It may be empty. Where the map
// wraps, they go on past its edges.
Box map_cells_under(const Map *map, Box box);

// Where `at: [x, y]` puts an actor's feet, in subpixels and within the limit on positions.
Point map_feet_position(const Map *map, int64_t x, int64_t y);

// Whether an actor on that cell would be within the limit of positions.
bool map_is_in_reach(const Map *map, int64_t x, int64_t y);

// The cell that holds feet at `position`.
Point map_feet_cell(const Map *map, Point position);

// The number of the layer of that name, or NOT_FOUND.
int32_t map_find_layer(const Map *map, const char *name);
