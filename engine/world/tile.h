// A kind of tile: what it shows, what it stops and what scripts can learn of it. This is content.
#pragma once

#include "engine/art/cel.h"

#include <stdbool.h>
#include <stdint.h>

// Tags have one numbering in a game, shared by actors and tiles.
typedef struct {
    const int32_t *items;
    int32_t count;
} TagList;

bool tags_have(TagList tags, int32_t tag);

typedef enum {
    PASS_OPEN,
    PASS_SOLID,
    PASS_SLANT_UP,
    PASS_SLANT_DOWN,
    PASS_ONE_WAY,
    PASS_BRIDGE,   // Open, whatever the layers under it say.
    PASS_OVERPASS, // A bridge for those who came by a ramp; not there at all for the rest.
    PASS_RAMP,     // A bridge for everyone, that leads onto an overpass.
} Pass;

// Ends with NULL.
extern const char *const pass_names[];

static inline bool pass_is_wall(Pass pass) {
    return pass == PASS_SOLID || pass == PASS_SLANT_UP || pass == PASS_SLANT_DOWN;
}

// How a tile's picture follows its neighbours of the same kind, and so how many cels it has.
typedef enum {
    AUTOTILE_NONE,     // 1.
    AUTOTILE_SIDES,    // 16: add 1 for a neighbour above, 2 right, 4 below and 8 left.
    AUTOTILE_QUARTERS, // 5: alone, upright strip, level strip, inner corners, middle.
} Autotile;

int32_t autotile_cel_count(Autotile autotile);

// A box that is solid under a slanting line or, as a ceiling, over one.
typedef struct {
    int32_t left_px; // How thick it is at each side.
    int32_t right_px;
    bool is_ceiling;
} Slope;

typedef struct {
    const char *name; // What scripts and saves call it. No two tiles of a map share one.

    // A picture stands on the bottom left corner of its cell, moved by `offset_px`.
    const Cel *cels;           // For each picture in turn, autotile_cel_count() cels.
    int32_t picture_count;     // 0 if nothing is shown, more than 1 if it is animated.
    const int64_t *ends_ticks; // If it is animated: when each picture ends. They rise from above 0.
    Point offset_px;
    Point stretched_px; // If not 0, the picture has this size, and is centred on the cell.
    Autotile autotile;

    Pass pass;
    uint8_t closed_sides; // `1 << direction` for each side that nobody can cross.
    bool is_counter;      // The action button reaches across it.
    bool is_ladder;
    bool is_slope;
    Slope slope; // It fills the cell's width, and is at most as thick as the cell is high.
    bool boxes_draw_slope; // They are the slope's shape, for a cell that turns it on its side.

    // Solid parts, inside the cell and measured from its top left corner. One may be a bare line.
    const Rect *boxes_px;
    int32_t box_count;
    TagList tags;
    bool shines;
    int32_t light; // If it shines.
} Tile;

// Whether the tile exists for a mover. An overpass does not, for one who is not raised.
static inline bool tile_is_there(const Tile *tile, bool is_raised) {
    return is_raised || tile->pass != PASS_OVERPASS;
}

// Whether the tile hides the layers under it from the movers for whom it exists.
static inline bool tile_is_bridge(const Tile *tile) {
    return tile->pass == PASS_BRIDGE || tile->pass == PASS_OVERPASS || tile->pass == PASS_RAMP;
}

// The cels of the picture that shows in the game's frame `frame`; NULL if the tile shows nothing.
const Cel *tile_picture(const Tile *tile, int64_t frame);
