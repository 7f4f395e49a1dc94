#include "engine/world/box.h"

#include <math.h>
#include <stdlib.h>

int32_t speed_from_real(double pixels) {
    return (int32_t)round(fmax(-SPEED_MAX_PX, fmin(pixels, SPEED_MAX_PX)) * SUBPIXELS);
}

int32_t speed_on_diagonal(int32_t speed) {
    enum { ONE = 65536, ROOT_OF_A_HALF = 46341 };
    return (int32_t)(((int64_t)speed * ROOT_OF_A_HALF + ONE / 2) / ONE);
}

// Rounds down.
static int64_t square_root(uint64_t square) {
    uint64_t root = 0;
    for (uint64_t bit = UINT64_C(1) << 31; bit != 0; bit >>= 1) {
        if ((root | bit) * (root | bit) <= square) {
            root |= bit;
        }
    }
    return (int64_t)root;
}

Point velocity_along(int64_t dx, int64_t dy, int32_t speed) {
    Point offset = point_within(dx, dy, INT32_MAX);
    int64_t x = offset.x;
    int64_t y = offset.y;
    int64_t length = square_root((uint64_t)(x * x) + (uint64_t)(y * y));
    if (length == 0) {
        return (Point){0, 0};
    }
    return point_within(x * speed / length, y * speed / length, SPEED_MAX);
}

Direction direction_toward(int64_t dx, int64_t dy) {
    if (dx != 0 && llabs(dx) >= llabs(dy)) {
        return direction_along(AXIS_X, dx);
    }
    return direction_along(AXIS_Y, dy);
}
