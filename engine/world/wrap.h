// Maps that wrap. Such a map repeats without end, and all that is on it has a copy in each lap.
// Between turns an actor's position is within the map, and it meets the nearest copy of another.
// On any other map, these functions change nothing.
#pragma once

#include "engine/world/map.h"

// The longest that a map can be in a direction in which it wraps.
enum { WRAP_MAX_PX = POSITION_MAX_PX / 4 };

static inline bool map_wraps(const Map *map) {
    return map->wraps[AXIS_X] || map->wraps[AXIS_Y];
}

// The length of a lap each way, in subpixels; 0 where the map does not wrap.
static inline Point wrap_lap(const Map *map) {
    Box whole = map_box(map);
    return (Point){map->wraps[AXIS_X] ? (int32_t)whole.right : 0,
                   map->wraps[AXIS_Y] ? (int32_t)whole.bottom : 0};
}

// The shortest offset that leads to the same place as `offset`. A `lap` of 0 leaves it as it is.
static inline int64_t wrap_shortest(int64_t offset, int64_t lap) {
    return lap == 0 ? offset : offset - floor_divide(offset + lap / 2, lap) * lap;
}

// The cell within the map of which `x`, `y` is a copy.
Point wrap_cell(const Map *map, int64_t x, int64_t y);

// The shortest offset, in cells, from one cell to a copy of another.
Point wrap_cell_offset(const Map *map, Point from, Point to);

// The position within the map of which `position` is a copy.
Point wrap_position(const Map *map, Point position);

// The copy of `position` that is nearest to `near`.
Point wrap_position_near(const Map *map, Point position, Point near);

// The copy of `box` whose centre is nearest to that of `near`.
static inline Box wrap_box_near(const Map *map, Box box, Box near) {
    if (!map_wraps(map)) {
        return box;
    }
    Point lap = wrap_lap(map);
    int64_t dx = floor_divide(box.left + box.right - near.left - near.right, 2);
    int64_t dy = floor_divide(box.top + box.bottom - near.top - near.bottom, 2);
    return box_moved(box, wrap_shortest(dx, lap.x) - dx, wrap_shortest(dy, lap.y) - dy);
}

static inline bool wrap_boxes_overlap(const Map *map, Box a, Box b) {
    return box_overlaps(a, wrap_box_near(map, b, a));
}
