#include "engine/world/wrap.h"

static int64_t within_lap(int64_t place, int64_t lap) {
    return lap == 0 ? place : place - floor_divide(place, lap) * lap;
}

static Point lap_in_cells(const Map *map) {
    return (Point){map->wraps[AXIS_X] ? map->size.x : 0, map->wraps[AXIS_Y] ? map->size.y : 0};
}

Point wrap_cell(const Map *map, int64_t x, int64_t y) {
    Point lap = lap_in_cells(map);
    return point_within(within_lap(x, lap.x), within_lap(y, lap.y), INT32_MAX);
}

Point wrap_cell_offset(const Map *map, Point from, Point to) {
    Point lap = lap_in_cells(map);
    return point_within(wrap_shortest((int64_t)to.x - from.x, lap.x),
                        wrap_shortest((int64_t)to.y - from.y, lap.y), INT32_MAX);
}

Point wrap_position(const Map *map, Point position) {
    // Feet belong to the row of pixels above them, as in map_feet_cell().
    Point lap = wrap_lap(map);
    return (Point){(int32_t)within_lap(position.x, lap.x),
                   (int32_t)within_lap(position.y - SUBPIXELS, lap.y) + SUBPIXELS};
}

Point wrap_position_near(const Map *map, Point position, Point near) {
    Point lap = wrap_lap(map);
    return point_within(near.x + wrap_shortest((int64_t)position.x - near.x, lap.x),
                        near.y + wrap_shortest((int64_t)position.y - near.y, lap.y), POSITION_MAX);
}
