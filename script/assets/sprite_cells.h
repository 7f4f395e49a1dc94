// Which cels a sprite's animation shows: numbers and runs of a sheet's cells, or pixels.
#pragma once

#include "engine/art/art.h"
#include "script/source/shape.h"

enum { ANIMATION_MAX_CELS = 4096 };

typedef enum { LANES_NONE, LANES_ROWS, LANES_COLUMNS } Lanes;

// What an animation picks its cels from. If it has none, that has been reported.
typedef struct {
    Sprite cells; // Only its `cells` and `sheet` count.
    Palette palette;
    bool faulty;
    Lanes lanes;                // Whether each direction has a row or a column.
    int32_t lane[FACING_COUNT]; // Which; or NOT_FOUND.
    Point corner;
    // If not 0, a row has this many cells, and the rows after the fourth stand to the right of the
    // first four.
    int32_t lane_length;
} CellSource;

// An animation that comes with a sheet. Any of its directions may have no cels yet.
typedef struct {
    Animation animation;
    CelList shared; // For those directions.
} Preset;

typedef ARRAY(Preset) Presets;

// The cels of those cells, which must exist, with the times that the source has for them.
CelList cells_pick(Art *art, const CellSource *source, int32_t lane, const int32_t *cells,
                   int32_t count);

// Reads `frames`, which is one time for all of `count` cels or a list with one for each. Gives when
// each ends, in `arena`.
const int64_t *cells_read_times(const Reader *reader, Arena *arena, Entry frames, int32_t count);

// Whether `node` is rows of pixels, rather than numbers of cells.
bool cells_are_pixels(const Node *node);

// Reads a cell, a run such as `2-5`, a list of those, or pixels; NULL stands for every cell. With a
// `lane` other than NOT_FOUND, cells count along that row or column. A fault is reported, and gives
// no cels.
CelList cells_read(const Reader *reader, Art *art, const CellSource *source, int32_t lane,
                   const Node *node);
