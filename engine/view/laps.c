// The copies of things on a map that wraps.
#include "engine/view/parts.h"

Point view_lap_px(Shot shot, int64_t x, int64_t y) {
    Point lap = wrap_lap(shot.world->terrain.map);
    return point_within(x * to_pixels(lap.x), y * to_pixels(lap.y), 2 * CAMERA_MAX_PX);
}

Box view_laps(Shot shot, Box area_px) {
    Point lap = view_lap_px(shot, 1, 1);
    Box laps = {0, 0, 1, 1};
    if (lap.x > 0) {
        laps.left = floor_divide(-area_px.right, lap.x) + 1;
        laps.right = floor_divide(shot.view_px.x - 1 - area_px.left, lap.x) + 1;
    }
    if (lap.y > 0) {
        laps.top = floor_divide(-area_px.bottom, lap.y) + 1;
        laps.bottom = floor_divide(shot.view_px.y - 1 - area_px.top, lap.y) + 1;
    }
    return laps;
}

Point view_nearest_px(Shot shot, Point point_px) {
    Point lap = view_lap_px(shot, 1, 1);
    Point middle = {shot.view_px.x / 2, shot.view_px.y / 2};
    return (Point){middle.x + (int32_t)wrap_shortest(point_px.x - middle.x, lap.x),
                   middle.y + (int32_t)wrap_shortest(point_px.y - middle.y, lap.y)};
}
