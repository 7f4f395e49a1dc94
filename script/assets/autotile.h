// Autotiles as WOLF RPG Editor and RPG Maker lay them out. Each is a block of cells in an image,
// and is pieced together into the five pictures of AUTOTILE_QUARTERS.
#pragma once

#include "engine/art/art.h"
#include "engine/world/tile.h"
#include "script/source/shape.h"

// These go on from the kinds of Autotile.
typedef enum {
    BLOCK_WOLF = AUTOTILE_QUARTERS + 1,
    BLOCK_RPG_MAKER,
    BLOCK_RPG_MAKER_WALL,
    BLOCK_RPG_MAKER_XP,
    BLOCK_RPG_MAKER_WATERFALL,
} BlockKind;

// Each Autotile and then each BlockKind, as authors write them; ends with NULL.
extern const char *const autotile_names[];

typedef struct {
    const Reader *reader;
    Art *art;
    BlockKind kind;
    int32_t spacing_px; // Between the image's cells.
    Span blame;
} BlockReader;

// How many cells a block is wide and high.
Point autotile_block_size(BlockKind kind);

// The top left cell of each block, in an image that has nothing but blocks side by side. The cels
// here and below are in the reader's arena. A fault is reported, and gives none.
CelList autotile_find_blocks(const BlockReader *in, int32_t image);

// Five cels for each block, given the top left cell of each.
CelList autotile_cut_blocks(const BlockReader *in, CelList corners);

// When each of so many pictures ends, for an autotile that gives no times of its own.
const int64_t *autotile_even_times(Arena *arena, int32_t count);
