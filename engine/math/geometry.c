#include "engine/math/geometry.h"

#include <stddef.h>

const char *const direction_names[] = {"down", "left", "right", "up", NULL};

Point direction_step(Direction direction) {
    static const Point steps[DIRECTION_COUNT] = {
        [DIRECTION_DOWN] = {0, 1},
        [DIRECTION_LEFT] = {-1, 0},
        [DIRECTION_RIGHT] = {1, 0},
        [DIRECTION_UP] = {0, -1},
    };
    return steps[direction];
}
