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

// How something mixes with what is behind it. BLEND_MASK keeps as much of that as it is opaque.
typedef enum { BLEND_NORMAL, BLEND_ADD, BLEND_MULTIPLY, BLEND_SUBTRACT, BLEND_MASK } Blend;

// Those that authors can write; ends with NULL.
extern const char *const blend_names[];

// Animations are timed in thousandths of a frame, so that milliseconds are exact at any rate.
enum { ART_TICKS_PER_FRAME = 1000 };

// Which of `count` steps shows at `tick`, given when each ends. Past the end it is the last.
static inline int32_t step_at_tick(const int64_t *ends_ticks, int32_t count, int64_t tick) {
    int32_t low = 0;
    int32_t high = count - 1;
    while (low < high) {
        int32_t middle = low + (high - low) / 2;
        if (tick < ends_ticks[middle]) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low;
}

// Likewise `frame` frames after the start of steps that repeat. The last must end after tick 0.
static inline int32_t step_in_loop(const int64_t *ends_ticks, int32_t count, int64_t frame) {
    uint64_t tick = (uint64_t)frame * ART_TICKS_PER_FRAME % (uint64_t)ends_ticks[count - 1];
    return step_at_tick(ends_ticks, count, (int64_t)tick);
}
