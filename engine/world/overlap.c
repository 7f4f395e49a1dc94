// What a mover is inside where it stands, and how far it must go to be out.
#include "engine/world/trace.h"

// A search for how far a box must go one way to be out of all that it is in now.
typedef struct {
    Box box;
    Direction direction;
    int64_t exit;
} Escape;

static void escape_box(Escape *escape, Box box) {
    if (box_overlaps(escape->box, box)) {
        escape->exit = int_max(escape->exit, box_exit(escape->box, escape->direction, box));
    }
}

static void escape_obstacle(void *context, const Obstacle *obstacle) {
    Escape *escape = context;
    Box box;
    if (!obstacle_is_one_way(obstacle) &&
        obstacle_box_for(obstacle, escape->box, direction_axis(escape->direction), &box)) {
        escape_box(escape, box);
    }
}

static void escape_tiles(Escape *escape, const Mover *mover) {
    const Terrain *terrain = &mover->world->terrain;
    const Map *map = terrain->map;
    const int64_t far = INT64_C(1) << 40;
    Box end = map_cell_box(map, map->size.x, map->size.y);
    const Box outsides[DIRECTION_COUNT] = {
        [DIRECTION_DOWN] = {-far, end.top, far, far},
        [DIRECTION_LEFT] = {-far, -far, 0, far},
        [DIRECTION_RIGHT] = {end.left, -far, far, far},
        [DIRECTION_UP] = {-far, -far, far, 0},
    };
    for (Direction side = 0; side < DIRECTION_COUNT; side++) {
        if (!mover_may_leave(mover, side)) {
            escape_box(escape, outsides[side]);
        }
    }
    Box cells = map_cells_under(map, mover->box);
    for (int64_t y = cells.top; y < cells.bottom; y++) {
        for (int64_t x = cells.left; x < cells.right; x++) {
            mover_spend(mover, map->layer_count);
            obstacles_visit(terrain, mover->level != LEVEL_GROUND, (Point){(int32_t)x, (int32_t)y},
                            escape_obstacle, escape);
        }
    }
}

static int64_t exit_distance(const Mover *mover, Direction direction) {
    Escape escape = {mover->box, direction, 0};
    if (!mover->ignores_tiles) {
        escape_tiles(&escape, mover);
    }
    Nearby nearby = nearby_start(mover->world, mover->box, ROLE_SOLID);
    for (const Actor *other = nearby_next(&nearby); other != NULL; other = nearby_next(&nearby)) {
        if (mover_is_stopped_by(mover, other, DIRECTION_UP)) {
            escape_box(&escape, actor_box_near(mover->world, other, mover->box));
        }
    }
    mover_spend(mover, nearby.work);
    return escape.exit;
}

bool mover_is_stuck(const Mover *mover) {
    return exit_distance(mover, DIRECTION_UP) > 0;
}

int64_t mover_clearance(Mover mover, Direction direction, int64_t limit) {
    for (int64_t distance = 0; distance <= limit;) {
        int64_t exit = exit_distance(&mover, direction);
        if (exit == 0) {
            return distance;
        }
        distance += exit;
        mover.box = box_pushed(mover.box, direction, exit);
    }
    return -1;
}

static void note_any(void *is_found, const Obstacle *obstacle) {
    (void)obstacle;
    *(bool *)is_found = true;
}

bool mover_is_alone_in(const Mover *mover, Box area) {
    const Terrain *terrain = &mover->world->terrain;
    Box end = map_cell_box(terrain->map, terrain->map->size.x, terrain->map->size.y);
    Box inside = {0, 0, int_min(end.left, POSITION_MAX), int_min(end.top, POSITION_MAX)};
    bool is_found = !box_equals(box_common(area, inside), area);
    Box cells = map_cells_under(terrain->map, area);
    for (int64_t y = cells.top; y < cells.bottom && !is_found; y++) {
        for (int64_t x = cells.left; x < cells.right && !is_found; x++) {
            Point cell = {(int32_t)x, (int32_t)y};
            is_found = mover->avoids_pits && world_is_pit(mover->world, mover->level, cell);
            obstacles_visit(terrain, mover->level != LEVEL_GROUND, cell, note_any, &is_found);
        }
    }
    Nearby nearby = nearby_start(mover->world, area, ROLE_SOLID);
    for (const Actor *other = nearby_next(&nearby); other != NULL && !is_found;
         other = nearby_next(&nearby)) {
        is_found = other != mover->actor && other != mover->ignored;
    }
    return !is_found;
}
