// What an actor does of its own accord: wander, pace, patrol, chase or flee.
#include "engine/world/path.h"
#include "engine/world/query.h"

enum { CHASE_SEARCH_CELLS = 1024, CHASE_AGAIN_FRAMES = 15 };

static bool is_in_range(const World *world, const Actor *actor, int64_t dx, int64_t dy) {
    int32_t range = actor->movement->range;
    Box reach = map_cell_box(world->terrain.map, range, range);
    return range == 0 || (llabs(dx) <= reach.left && llabs(dy) <= reach.top);
}

bool behavior_notices_player(const World *world, const Actor *actor) {
    const Actor *player = world_actor(world, world->player);
    if (player == NULL || !player->on_map || player == actor) {
        return false;
    }
    Point apart = actors_offset(world, actor, player);
    return is_in_range(world, actor, apart.x, apart.y);
}

// Whether the offset ends too far from home, and further than it began.
static bool strays(const World *world, const Actor *actor, Point offset) {
    Point home = wrap_position_near(world->terrain.map, actor->motion->home, actor->position);
    int64_t dx = (int64_t)actor->position.x - home.x;
    int64_t dy = (int64_t)actor->position.y - home.y;
    return !is_in_range(world, actor, offset.x == 0 ? 0 : dx + offset.x,
                        offset.y == 0 ? 0 : dy + offset.y) &&
           dx * offset.x + dy * offset.y >= 0;
}

// Whether a platformer's next frame along `dx` would take its front over a drop.
static bool is_at_ledge(World *world, const Actor *actor, int32_t dx) {
    if (!actor->on_ground || !actor->movement->turn_at_ledges || dx == 0) {
        return false;
    }
    const Map *map = world->terrain.map;
    Mover toe = mover_of(world, actor);
    toe.box.left = dx > 0 ? toe.box.right : toe.box.left - 1;
    toe.box.right = toe.box.left + 1;
    int64_t drop = SUBPIXELS;
    if (map_has_slopes(map)) {
        // Going downhill, a box rests on its rear corner.
        Mover whole = mover_of(world, actor);
        if (trace_floor(&whole).obstacle.kind == OBSTACLE_SLOPE) {
            drop += to_subpixels(actor->width_px) * map->cell_px.y / map->cell_px.x;
        }
        toe.box.top = toe.box.bottom - 1;
        Trace ahead = trace(&whole, direction_along(AXIS_X, dx), SUBPIXELS);
        if (mover_is_stuck(&toe) || obstacle_is_one_way(&ahead.obstacle)) {
            return false;
        }
        Trace below = trace(&toe, DIRECTION_DOWN, to_subpixels(map->cell_px.y));
        if (below.obstacle.kind == OBSTACLE_SLOPE) {
            return false;
        }
    }
    return !mover_is_stuck(&toe) && !trace(&toe, DIRECTION_DOWN, drop).is_blocked;
}

// The offset of one move: a cell on the grid, and otherwise one frame's distance.
static Point one_stride(const World *world, const Actor *actor, Direction direction) {
    Point way = direction_step(direction);
    int32_t speed = actor->movement->speed;
    return actor->movement->kind == MOVEMENT_GRID ? cell_offset(world, way)
                                                  : (Point){way.x * speed, way.y * speed};
}

// Walks on for a frame, and gives up a leg that is blocked. Returns whether it got anywhere.
static bool go_on(World *world, Actor *actor) {
    Motion *motion = actor->motion;
    if (is_at_ledge(world, actor, motion->leg.x)) {
        motion->leg = (Point){0, 0};
    }
    bool is_walking = walk_is_busy(actor);
    if (walk_on(world, actor).is_blocked) {
        motion->leg = (Point){0, 0};
        return false;
    }
    return is_walking;
}

static void wander(const Turn *turn) {
    Actor *actor = turn->actor;
    Direction direction = walk_random_direction(turn);
    Point offset = cell_offset(turn->world, direction_step(direction));
    if (!strays(turn->world, actor, offset)) {
        walk_face(actor, direction);
        walk_begin(turn->world, actor, offset);
    }
    go_on(turn->world, actor);

    // Uneven rests keep a crowd from walking in step.
    int32_t rest = actor->movement->rest;
    actor->motion->rest_frames_left = (int32_t)random_between(turn->random, rest / 2, rest * 3 / 2);
}

static void pace(World *world, Actor *actor) {
    if (actor_is_platformer(actor) && direction_axis(actor->facing) == AXIS_Y) {
        actor->facing = DIRECTION_LEFT;
    }
    Point offset = one_stride(world, actor, actor->facing);
    if (!strays(world, actor, offset)) {
        walk_begin(world, actor, offset);
    }
    if (!go_on(world, actor) && actor->movement->speed > 0) {
        actor->facing = (uint8_t)direction_opposite(actor->facing);
        actor->motion->rest_frames_left = actor->movement->rest;
    }
}

// Begins one frame's move straight toward the player or away, if nothing else is in the way.
static bool begin_beeline(World *world, Actor *actor, const Actor *player, bool is_away) {
    Point apart = actors_offset(world, actor, player);
    apart.y = actor_is_platformer(actor) ? 0 : apart.y;
    int32_t speed = actor->movement->speed;
    Point offset = velocity_along(apart.x, apart.y, is_away ? -speed : speed);
    if (!is_away && abs(apart.x) <= abs(offset.x) && abs(apart.y) <= abs(offset.y)) {
        offset = apart;
    }
    if (!actor_is_platformer(actor) && !is_away) {
        Trace ahead = trace_offset(mover_of(world, actor), offset.x, offset.y);
        if ((ahead.is_blocked && ahead.actor != player) ||
            !world_can_head_for(world, actor, player)) {
            return false;
        }
    }
    if (!point_is_zero(offset)) {
        walk_face(actor, direction_toward(offset.x, offset.y));
    }
    walk_begin(world, actor, is_away ? offset : crowd_steer(world, actor, offset));
    return true;
}

// Each chaser makes a small search of its own. If the player is too far, it uses the large one that
// all chasers share.
static bool find_way_to_player(World *world, const Actor *actor, const Actor *player, Path *path) {
    PathGoal goal = {.target = player, .cell_limit = CHASE_SEARCH_CELLS, .ignores_movers = true};
    PathOutcome outcome = path_find(world, actor, goal, path);
    return outcome == PATH_FOUND || (outcome == PATH_TOO_FAR && path_find_far(world, actor, path));
}

// Gives up a step that has just begun if another chaser has the room at its end. It then tries the
// other ways that lead nearer to the player, or any way if it is crowded where it stands. Returns
// false if it must wait.
static bool give_way(World *world, Actor *actor, const Actor *player) {
    Point begun = actor_is_stepping(actor) ? actor->motion->step.left : actor->motion->leg;
    if (point_is_zero(begun) ? !crowd_is_pressing(world, actor)
                             : crowd_has_room(world, actor, begun)) {
        return true;
    }
    motion_stop_walking(actor);
    bool is_pressed = crowd_is_pressing(world, actor);
    Point apart = actors_offset(world, actor, player);
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        Point way = direction_step(direction);
        Point offset = cell_offset(world, way);
        bool leads_nearer =
            2 * ((int64_t)apart.x * way.x + (int64_t)apart.y * way.y) > abs(offset.x + offset.y);
        if ((leads_nearer || is_pressed) && !(actor_is_platformer(actor) && way.y != 0) &&
            world_can_move(world, actor, offset.x, offset.y) &&
            crowd_has_room(world, actor, offset)) {
            walk_face(actor, direction);
            walk_begin(world, actor, offset);
            return true;
        }
    }
    return false;
}

// Returns false if it searched for a way and found none, or none that is free.
static bool begin_pursuit(World *world, Actor *actor, const Actor *player, bool is_away) {
    if (actor->movement->kind != MOVEMENT_GRID && begin_beeline(world, actor, player, is_away)) {
        return true;
    }
    Path path = {0};
    bool has_way = is_away || find_way_to_player(world, actor, player, &path);
    if (path.count == 0 || path_begin_step(world, actor, &path).is_blocked) {
        walk_begin_relative(world, actor, player, is_away);
    }
    actor->motion->rest_frames_left = actor->movement->rest;
    return (is_away || give_way(world, actor, player)) && has_way;
}

static void pursue(World *world, Actor *actor, bool is_away) {
    bool has_way = !behavior_notices_player(world, actor) ||
                   begin_pursuit(world, actor, world_actor(world, world->player), is_away);

    // A search that fails costs the most, so a chaser that is shut out does not try in every frame.
    if (!go_on(world, actor) && !has_way) {
        actor->motion->rest_frames_left =
            (int32_t)int_max(actor->movement->rest, CHASE_AGAIN_FRAMES);
    }
}

void behavior_take_turn(const Turn *turn) {
    World *world = turn->world;
    Actor *actor = turn->actor;
    Motion *motion = motion_of(actor);
    Behavior behavior = (Behavior)actor->movement->behavior;
    if (!motion->has_home) {
        motion->has_home = true;
        motion->home = actor->position;
    }
    if (motion->rest_frames_left > 0 && !walk_is_busy(actor)) {
        motion->rest_frames_left--;
        walk_stand(world, actor);
    } else if (behavior == BEHAVIOR_PATROL) {
        patrol_take_turn(turn);
        if (walk_is_busy(actor)) {
            motion->rest_frames_left = actor->movement->rest;
        }
    } else if (walk_is_busy(actor)) {
        go_on(world, actor);
    } else if (behavior == BEHAVIOR_WANDER) {
        wander(turn);
    } else if (behavior == BEHAVIOR_PACE) {
        pace(world, actor);
    } else {
        pursue(world, actor, behavior == BEHAVIOR_FLEE);
    }
}
