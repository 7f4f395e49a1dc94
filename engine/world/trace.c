#include "engine/world/trace.h"

// How far to look for the end of a wall that a mover is inside.
enum { WALL_MAX_CELLS = 256 };

bool world_is_pit(const World *world, Level level, Point cell) {
    return terrain_has_tag_at_level(&world->terrain, cell.x, cell.y, world->pit_tag,
                                    level != LEVEL_GROUND);
}

// An actor avoids pits only while its behavior moves it, and not if it is over one already.
static bool avoids_pits(const World *world, const Actor *actor) {
    return actor->movement->avoids_pits && actor->movement->behavior != BEHAVIOR_STILL &&
           !actor_is_platformer(actor) && !actor_is_knocked_back(actor) &&
           !route_is_running(actor) &&
           !world_is_pit(world, actor->level, map_feet_cell(world->terrain.map, actor->position));
}

Mover mover_asking(const World *world, const Actor *actor) {
    bool is_platformer = actor_is_platformer(actor);
    bool is_ghost = actor->ghost || actor_is_hopping(actor) || actor_is_following(actor);
    bool passes = route_is_running(actor) && actor->motion->route.blocked == BLOCKED_PASS;
    bool could_block_a_step = actor->solid || actor_is_player(world, actor);
    return (Mover){
        .world = world,
        .actor = actor,
        .box = actor_box(actor),
        .level = actor->level,
        // A platformer on a `blocked: pass` route still needs its floor.
        .ignores_tiles = is_ghost || (passes && !is_platformer),
        .ignores_actors = is_ghost || passes,
        .crosses_joins = world->terrain.map->join_count > 0 && actor_is_player(world, actor),
        .lands_on_ledges = is_platformer && !actor_is_climbing(actor),
        .avoids_pits = !is_ghost && avoids_pits(world, actor),
        .sees_held_cells = !is_platformer && !actor_is_stepping(actor) &&
                           (could_block_a_step || actor->movement->kind == MOVEMENT_GRID),
    };
}

Mover mover_of(World *world, const Actor *actor) {
    Mover mover = mover_asking(world, actor);
    mover.work = &world->work;
    return mover;
}

bool mover_is_stopped_by(const Mover *mover, const Actor *other, Direction direction) {
    const Actor *actor = mover->actor;
    if (mover->ignores_actors || other == actor || other == mover->ignored ||
        (mover->ignores_movers && (other->is_awake || !other->solid)) ||
        actor_is_following(other) || !levels_meet(mover->level, other->level)) {
        return false;
    }
    if (!other->solid) {
        return actor->solid && !actor->movement->one_way && actor_is_player(mover->world, other);
    }
    return !other->movement->one_way ||
           (mover->lands_on_ledges && direction == DIRECTION_DOWN &&
            mover->box.bottom <= actor_box_near(mover->world, other, mover->box).top);
}

typedef struct {
    const Mover *mover;
    Direction direction;
    Point cell; // The cell that is being tested.
    Box wall;   // The last run of full cells that the mover was found to be inside.
    Trace result;
} Sweep;

// How far the mover can go before `box` stops it; INT64_MAX if it never does.
static int64_t room_before(const Sweep *sweep, Box box) {
    Box own = sweep->mover->box;
    Direction direction = sweep->direction;
    bool is_in_line = direction_axis(direction) == AXIS_X
                          ? own.top < box.bottom && box.top < own.bottom
                          : own.left < box.right && box.left < own.right;
    int64_t gap = box_gap(own, direction, box);
    if (!is_in_line || gap >= 0) {
        return is_in_line ? gap : INT64_MAX;
    }
    bool goes_deeper = box_exit(own, direction, box) > -gap;
    return goes_deeper ? 0 : INT64_MAX;
}

// The cell that holds the middle of the mover's front, just past where it stops.
static Point cell_ahead(const Sweep *sweep, int64_t distance) {
    Box box = box_pushed(sweep->mover->box, sweep->direction, distance + 1);
    Point way = direction_step(sweep->direction);
    int64_t xs[] = {box.left, (box.left + box.right) / 2, box.right - 1};
    int64_t ys[] = {box.top, (box.top + box.bottom) / 2, box.bottom - 1};
    Box cell = map_cell_box(sweep->mover->world->terrain.map, 0, 0);
    return (Point){(int32_t)floor_divide(xs[way.x + 1], cell.right),
                   (int32_t)floor_divide(ys[way.y + 1], cell.bottom)};
}

static void stop_at(Sweep *sweep, int64_t room, const Actor *actor) {
    sweep->result = (Trace){room, true, actor, .cell = cell_ahead(sweep, room)};
}

// The room before the limit on positions, or a closed edge of the map.
static int64_t room_in_bounds(const Mover *mover, Direction direction) {
    const Map *map = mover->world->terrain.map;
    Box box = mover->box;
    int64_t half_width = to_subpixels(to_pixels(box.right - box.left) / 2);
    int64_t feet = direction_axis(direction) == AXIS_X ? box.left + half_width : box.bottom;
    int64_t room = POSITION_MAX - feet * direction_sign(direction);
    if (!mover->ignores_tiles && !mover_may_leave(mover, direction)) {
        Box end = map_cell_box(map, map->size.x, map->size.y);
        Box inside_out = {end.left, end.top, 0, 0};
        room = int_min(room, box_gap(box, direction, inside_out));
    }
    return int_max(room, 0);
}

// The far end of the full cells that go on from `cell`. One that has no end is very far away.
static Box wall_end(const Mover *mover, Point cell, Direction direction) {
    const Terrain *terrain = &mover->world->terrain;
    Point way = direction_step(direction);
    for (int32_t cells_past = 0; cells_past < WALL_MAX_CELLS;) {
        Point next = {cell.x + way.x, cell.y + way.y};
        Box box = map_cell_box(terrain->map, cell.x, cell.y);
        mover_spend(mover, 1);
        Point own = wrap_cell(terrain->map, next.x, next.y);
        if (!map_holds(terrain->map, own.x, own.y)) {
            if (mover_may_leave(mover, direction)) {
                return box;
            }
            break;
        }
        if (!obstacles_fill_cell(terrain, mover->level != LEVEL_GROUND, next)) {
            return box;
        }
        cells_past += !box_overlaps(box, mover->box);
        cell = next;
    }
    return box_pushed(map_cell_box(terrain->map, cell.x, cell.y), direction, INT64_C(1) << 40);
}

// Full cells in a line count as one wall, so that a mover inside can find the way out.
static int64_t room_in_wall(Sweep *sweep) {
    const Mover *mover = sweep->mover;
    Box ahead = wall_end(mover, sweep->cell, sweep->direction);
    Box behind = wall_end(mover, sweep->cell, direction_opposite(sweep->direction));
    sweep->wall = box_hull(ahead, behind);
    bool has_no_end = box_exit(mover->box, sweep->direction, ahead) > INT64_C(1) << 39;
    return has_no_end ? 0 : room_before(sweep, sweep->wall);
}

typedef struct {
    Box sole;
    bool is_sunk;
} Footing;

static void note_sunk(void *context, const Obstacle *obstacle) {
    Footing *footing = context;
    Box under;
    footing->is_sunk |= obstacle->kind == OBSTACLE_SLOPE && obstacle_is_one_way(obstacle) &&
                        obstacle_box_for(obstacle, footing->sole, AXIS_Y, &under) &&
                        box_overlaps(under, footing->sole);
}

// Whether the mover's feet, at the height `y`, would be inside a one-way slope.
static bool sinks_into_slope(const Mover *mover, int64_t y) {
    const Terrain *terrain = &mover->world->terrain;
    Footing footing = {{mover->box.left, y - 1, mover->box.right, y}};
    Box cells = map_cells_under(terrain->map, footing.sole);
    for (int64_t x = cells.left; x < cells.right && cells.top < cells.bottom; x++) {
        mover_spend(mover, terrain->map->layer_count);
        obstacles_visit(terrain, mover->level != LEVEL_GROUND,
                        (Point){(int32_t)x, (int32_t)cells.top}, note_sunk, &footing);
    }
    return footing.is_sunk;
}

// Whether a one-way obstacle, for which `box` stands, is met from above. One who is passing through
// a long slope is not caught on the top corner of its next piece down.
static bool meets_from_above(const Sweep *sweep, const Obstacle *obstacle, Box box) {
    const Mover *mover = sweep->mover;
    if (!mover->lands_on_ledges || box_gap(mover->box, sweep->direction, box) < 0) {
        return false;
    }
    if (sweep->direction != DIRECTION_DOWN) {
        return obstacle_is_incline(obstacle, mover->box, sweep->direction);
    }
    return obstacle->kind == OBSTACLE_LEDGE || !sinks_into_slope(mover, box.top);
}

static void meet_obstacle(void *context, const Obstacle *obstacle) {
    Sweep *sweep = context;
    const Mover *mover = sweep->mover;
    Box box;
    if (!obstacle_box_for(obstacle, mover->box, direction_axis(sweep->direction), &box)) {
        return;
    }
    if (obstacle_is_one_way(obstacle) && !meets_from_above(sweep, obstacle, box)) {
        return;
    }
    bool is_cell = obstacle->kind == OBSTACLE_CELL;
    if (is_cell && box_overlaps(box, sweep->wall)) {
        return;
    }
    int64_t room =
        is_cell && box_overlaps(box, mover->box) ? room_in_wall(sweep) : room_before(sweep, box);
    if (room < sweep->result.distance) {
        sweep->result = (Trace){room, true, .obstacle = *obstacle, .cell = sweep->cell};
    }
}

// Looks along one row or column of `cells`, nearest first, until nothing further could matter.
static void sweep_lane(Sweep *sweep, Box cells, int64_t lane) {
    const Mover *mover = sweep->mover;
    const Terrain *terrain = &mover->world->terrain;
    bool is_level = direction_axis(sweep->direction) == AXIS_X;
    int64_t low = is_level ? cells.left : cells.top;
    int64_t high = is_level ? cells.right : cells.bottom;
    sweep->wall = (Box){0};
    for (int64_t i = 0; i < high - low; i++) {
        int32_t along = (int32_t)(direction_sign(sweep->direction) > 0 ? low + i : high - 1 - i);
        sweep->cell = is_level ? (Point){along, (int32_t)lane} : (Point){(int32_t)lane, along};
        Box box = map_cell_box(terrain->map, sweep->cell.x, sweep->cell.y);
        if (box_gap(mover->box, sweep->direction, box) >= sweep->result.distance) {
            return;
        }
        mover_spend(mover, terrain->map->layer_count);
        obstacles_visit(terrain, mover->level != LEVEL_GROUND, sweep->cell, meet_obstacle, sweep);
        if (mover->avoids_pits && world_is_pit(mover->world, mover->level, sweep->cell)) {
            meet_obstacle(sweep, &(Obstacle){OBSTACLE_PART, box, PASS_SOLID});
        }
    }
}

static void sweep_tiles(Sweep *sweep) {
    Box swept = box_swept(sweep->mover->box, sweep->direction, sweep->result.distance);
    Box cells = map_cells_under(sweep->mover->world->terrain.map, swept);
    bool is_level = direction_axis(sweep->direction) == AXIS_X;
    int64_t end = is_level ? cells.bottom : cells.right;
    for (int64_t lane = is_level ? cells.top : cells.left; lane < end; lane++) {
        sweep_lane(sweep, cells, lane);
    }
}

static int64_t room_before_actor(const Sweep *sweep, const Actor *other, Box swept) {
    Box box = actor_box_near(sweep->mover->world, other, swept);
    int64_t room = room_before(sweep, box);
    if (sweep->mover->sees_held_cells && actor_is_stepping(other)) {
        const Step *step = &other->motion->step;
        Box to = box_moved(box, step->left.x, step->left.y);
        Box from = box_moved(to, -step->whole.x, -step->whole.y);
        room = int_min(room, room_before(sweep, box_hull(from, to)));
    }
    return room;
}

static void sweep_actors(Sweep *sweep) {
    const Mover *mover = sweep->mover;
    Trace *result = &sweep->result;
    Box swept = box_swept(mover->box, sweep->direction, result->distance);
    if (mover->sees_held_cells) {
        Box cell = map_cell_box(mover->world->terrain.map, 0, 0);
        swept = box_grown(swept, cell.right, cell.bottom);
    }
    Nearby nearby = nearby_start(mover->world, swept, ROLE_SOLID);
    for (const Actor *other = nearby_next(&nearby); other != NULL; other = nearby_next(&nearby)) {
        if (!mover_is_stopped_by(mover, other, sweep->direction)) {
            continue;
        }
        int64_t room = room_before_actor(sweep, other, swept);
        bool wins_tie = result->actor != NULL && other->order < result->actor->order;
        if (room < result->distance || (room == result->distance && wins_tie)) {
            stop_at(sweep, room, other);
        }
    }
    mover_spend(mover, nearby.work);
}

Trace trace(const Mover *mover, Direction direction, int64_t distance) {
    Sweep sweep = {mover, direction, .result.distance = distance};
    int64_t room = room_in_bounds(mover, direction);
    if (room < distance) {
        stop_at(&sweep, room, NULL);
    }
    if (!mover->ignores_tiles && sweep.result.distance > 0) {
        sweep_tiles(&sweep);
    }
    if (!mover->ignores_actors && sweep.result.distance > 0) {
        sweep_actors(&sweep);
    }
    return sweep.result;
}

Trace trace_offset(Mover mover, int64_t dx, int64_t dy) {
    Trace across = trace(&mover, direction_along(AXIS_X, dx), llabs(dx));
    if (across.is_blocked || dy == 0) {
        return across;
    }
    mover.box = box_moved(mover.box, dx, 0);
    return trace(&mover, direction_along(AXIS_Y, dy), llabs(dy));
}

Level mover_next_level(const Mover *mover) {
    const Terrain *terrain = &mover->world->terrain;
    if (!terrain->map->tileset->has_ramps) {
        return LEVEL_GROUND;
    }
    Level level = LEVEL_GROUND;
    Box cells = map_cells_under(terrain->map, mover->box);
    for (int32_t layer = 0; layer < terrain->map->layer_count; layer++) {
        for (int64_t y = cells.top; y < cells.bottom; y++) {
            for (int64_t x = cells.left; x < cells.right; x++) {
                const Tile *tile = terrain_tile(terrain, layer, x, y);
                Pass pass = tile == NULL ? PASS_OPEN : tile->pass;
                if (pass == PASS_RAMP) {
                    return LEVEL_RAMP;
                }
                if (pass == PASS_OVERPASS && mover->level != LEVEL_GROUND) {
                    level = LEVEL_DECK;
                }
            }
        }
    }
    return level;
}
