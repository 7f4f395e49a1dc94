// Character sheets as WOLF RPG Editor and RPG Maker lay them out.
#pragma once

#include "script/assets/sprite_cells.h"
#include "script/source/shape.h"

enum { SHEET_CHARACTERS = 8 };

// Ends with NULL.
extern const char *const sprite_layout_names[];

// The keys of a sprite that has a `layout`.
typedef struct {
    Entry layout;
    Entry patterns;
    Entry character;
    const Node *path;
} LayoutKeys;

// Cuts the image into `source`, gives that its lanes, and adds `idle` and `walk` to `presets`.
// Reports a fault, and returns false.
bool sprite_layout_read(const Reader *reader, Art *art, LayoutKeys keys, int32_t image,
                        CellSource *source, Presets *presets);
