// Which cels a sprite's animation shows: numbers and runs of a sheet's cells, or pixels.
#pragma once

#include "engine/art/art.h"
#include "script/source/shape.h"

typedef enum { LANES_NONE, LANES_ROWS, LANES_COLUMNS } Lanes;

// What an animation picks its cels from. If it has none, that has been reported.
typedef struct {
    Sprite cells; // Only its `cells` and `sheet` count.
    Palette palette;
    bool faulty;
    Lanes lanes;                   // Whether each direction has a row or a column.
    int32_t lane[DIRECTION_COUNT]; // Which; or NOT_FOUND.
    Point corner;
} CellSource;

// Whether `node` is rows of pixels, rather than numbers of cells.
bool cells_are_pixels(const Node *node);

// Reads a cell, a run such as `2-5`, a list of those, or pixels; NULL stands for every cell. With a
// `lane` other than NOT_FOUND, cells count along that row or column. A fault is reported, and gives
// no cels.
CelList cells_read(const Reader *reader, Art *art, const CellSource *source, int32_t lane,
                   const Node *node);
