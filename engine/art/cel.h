// One still picture: what a tile shows, or one frame of a sprite.
#pragma once

#include "engine/math/color.h"
#include "engine/math/geometry.h"

#include <stdint.h>

enum { NO_IMAGE = -1 };

// The diagonal flip (x and y swapped) is applied before the other two.
typedef enum { FLIP_X = 1, FLIP_Y = 2, FLIP_DIAGONAL = 4 } Flip;

typedef struct {
    int32_t image; // A number in the game's Art, or NO_IMAGE for a plain box of `color`.
    Rect area_px;  // The part of the image; of a plain box only the size counts.
    Color color;   // Multiplies the image.
    uint8_t flips; // Flip bits.
} Cel;
