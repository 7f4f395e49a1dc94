// The platformer: running, jumping, falling, slopes and ladders.
#include "engine/world/walk.h"

static Trace floor_under(World *world, const Actor *actor) {
    Mover mover = mover_of(world, actor);
    return trace_floor(&mover);
}

void actor_jump(World *world, Actor *actor) {
    if (actor->on_map && actor_is_platformer(actor)) {
        motion_of(actor)->jump.is_wanted = true;
        actor_wake(world, actor);
    }
}

static int32_t air_moves_allowed(const Actor *actor, AirMove move) {
    return move == AIR_JUMP ? actor->movement->air_jumps : actor->movement->air_dashes;
}

int32_t actor_air_moves_left(const Actor *actor, AirMove move) {
    int32_t used = actor->motion != NULL ? actor->motion->jump.used.counts[move] : 0;
    return (int32_t)int_max(air_moves_allowed(actor, move) - used, 0);
}

void actor_set_air_moves_left(Actor *actor, AirMove move, int32_t count) {
    if (actor->on_map) {
        motion_of(actor)->jump.used.counts[move] = air_moves_allowed(actor, move) - count;
    }
}

static int32_t within_reach(int32_t speed, int32_t way, const Intent *intent, int32_t reach) {
    return way * (point_is_zero(intent->reach) ? speed : (int32_t)int_min(speed, abs(reach)));
}

static void run(Actor *actor, const Intent *intent) {
    const Movement *movement = actor->movement;
    int32_t goal = within_reach(movement->speed, intent->way.x, intent, intent->reach.x);
    int32_t change = actor->on_ground ? movement->accel : movement->air_accel;
    bool is_gradual = change > 0 && point_is_zero(intent->reach);
    actor->velocity.x = is_gradual ? approach(actor->velocity.x, goal, change) : goal;
}

// Whether the middle of the actor has a ladder anywhere from `top` down to `bottom`.
static bool has_ladder(const World *world, const Actor *actor, int64_t top, int64_t bottom) {
    const Terrain *terrain = &world->terrain;
    int64_t x = actor->position.x;
    Box cells = map_cells_under(terrain->map, (Box){x, top, x + 1, bottom});
    for (int64_t y = cells.top; y < cells.bottom && cells.left < cells.right; y++) {
        if (terrain_is_ladder(terrain, cells.left, y)) {
            return true;
        }
    }
    return false;
}

static bool is_at_ladder(const World *world, const Actor *actor) {
    return has_ladder(world, actor, actor_box(actor).top, actor->position.y);
}

static bool is_over_ladder(const World *world, const Actor *actor) {
    return has_ladder(world, actor, actor->position.y, (int64_t)actor->position.y + 1);
}

static bool grabs_ladder(const World *world, const Actor *actor, const Intent *intent) {
    int32_t speed = actor->movement->climb_speed;
    if (intent->way.y == 0 || speed == 0 || actor_is_dashing(actor) ||
        !world->terrain.map->tileset->has_ladders) {
        return false;
    }
    if (intent->way.y > 0 && actor->on_ground) {
        return is_over_ladder(world, actor);
    }
    return actor->velocity.y >= -speed && is_at_ladder(world, actor);
}

static void climb(World *world, Actor *actor, const Intent *intent) {
    int32_t speed = actor->movement->climb_speed;
    if (intent->steers) {
        actor->velocity = (Point){within_reach(speed, intent->way.x, intent, intent->reach.x),
                                  within_reach(speed, intent->way.y, intent, intent->reach.y)};
    }
    Point velocity = actor->velocity;
    if (velocity.x == 0 && velocity.y != 0) {
        // Pulling the actor to the ladder's middle lets it through a hole that is just as wide.
        const Map *map = world->terrain.map;
        Point middle = map_feet_position(map, map_feet_cell(map, actor->position).x, 0);
        velocity.x = approach(0, middle.x - actor->position.x, speed);
    }
    travel_offset(world, actor, velocity.x, 0);
    Trace moved = travel(world, actor, direction_along(AXIS_Y, velocity.y), abs(velocity.y));
    bool goes_on_down = velocity.y > 0 && is_over_ladder(world, actor);
    bool has_landed = velocity.y > 0 && moved.is_blocked;
    if (goes_on_down || (is_at_ladder(world, actor) && !has_landed)) {
        return;
    }
    actor->motion->jump.is_climbing = false;
    actor->velocity.y = 0;
    if (velocity.y < 0) {
        travel(world, actor, DIRECTION_DOWN, moved.distance);
    }
}

static bool drops_through(World *world, Actor *actor, const Intent *intent) {
    bool is_asked = false;
    if (actor->movement->drop == DROP_DOWN) {
        is_asked = intent->down_pressed;
    } else if (actor->movement->drop == DROP_DOWN_JUMP) {
        is_asked = intent->way.y > 0 && intent->jump_pressed;
    }
    if (!is_asked || !actor->on_ground) {
        return false;
    }
    Mover mover = mover_of(world, actor);
    mover.lands_on_ledges = false;
    if (trace_floor(&mover).is_blocked) {
        return false;
    }
    travel_through_ledges(world, actor, DIRECTION_DOWN, SUBPIXELS);
    actor->on_ground = false;
    return true;
}

static bool takes_off(Actor *actor, const Intent *intent) {
    const Movement *movement = actor->movement;
    Jump *jump = &actor->motion->jump;
    bool has_footing = actor->on_ground || jump->is_climbing ||
                       (jump->coyote_frames_left > 0 && actor->velocity.y >= 0);
    bool is_asked = intent->jump_pressed || (jump->buffer_frames_left > 0 && intent->steers);
    int32_t wall_way = is_asked && !has_footing && wall_allows_jump(actor) ? jump->wall.way : 0;
    bool is_air_jump = intent->jump_pressed && !has_footing && wall_way == 0 &&
                       actor_air_moves_left(actor, AIR_JUMP) > 0;
    if (!jump->is_wanted && !is_air_jump && wall_way == 0 && !(is_asked && has_footing)) {
        jump->buffer_frames_left =
            intent->jump_pressed ? movement->buffer : approach(jump->buffer_frames_left, 0, 1);
        jump->coyote_frames_left = approach(jump->coyote_frames_left, 0, 1);
        return false;
    }
    dash_end(actor);
    jump->used.counts[AIR_JUMP] += is_air_jump;
    *jump = (Jump){
        .rise_frames_left = movement->jump_frames,
        .used = jump->used,
        .is_held = intent->jump_held || jump->is_wanted,
        .is_forced = jump->is_wanted,
    };
    actor->motion->just_jumped = true;
    actor->velocity.y = -movement->jump_speed;
    actor->on_ground = false;
    if (wall_way != 0) {
        wall_kick_off(actor, wall_way);
    }
    return true;
}

static void fall(Actor *actor, const Intent *intent) {
    const Movement *movement = actor->movement;
    Jump *jump = &actor->motion->jump;
    int32_t *vy = &actor->velocity.y;
    jump->is_held &= intent->jump_held || jump->is_forced;
    if (jump->rise_frames_left > 0) {
        if (--jump->rise_frames_left > 0) {
            return;
        }
        *vy = 0;
    }
    if (!actor->on_ground && *vy < movement->max_fall) {
        int32_t gravity = jump->is_held && *vy <= 0 ? movement->held_gravity : movement->gravity;
        *vy = approach(*vy, movement->max_fall, gravity);
    }
}

// Keeps the feet on a slope that falls away, or on the floor at its foot.
static void stick_to_slope(World *world, Actor *actor, int64_t walked, bool was_on_slope) {
    Point cell_px = world->terrain.map->cell_px;
    Mover mover = mover_of(world, actor);
    Trace below = trace(&mover, DIRECTION_DOWN, walked * cell_px.y / cell_px.x + SUBPIXELS);
    if (below.is_blocked && (was_on_slope || below.obstacle.kind == OBSTACLE_SLOPE)) {
        travel(world, actor, DIRECTION_DOWN, below.distance);
    }
}

// Goes at most `distance`, and no further than the end of a slope that is in the way. It goes up a
// floor's slope, and ducks under a ceiling's.
static Trace walk_piece(World *world, Actor *actor, Direction direction, int64_t distance) {
    Mover mover = mover_of(world, actor);
    Trace ahead = trace(&mover, direction, distance);
    Direction aside = ahead.obstacle.kind == OBSTACLE_CEILING ? DIRECTION_DOWN : DIRECTION_UP;
    int64_t gone_aside = 0;
    if (obstacle_is_incline(&ahead.obstacle, mover.box, direction)) {
        int64_t to_end = box_gap(mover.box, direction, ahead.obstacle.box) +
                         box_length(ahead.obstacle.box, AXIS_X);
        distance = to_end > 0 ? int_min(distance, to_end) : distance;
        Box part;
        if (obstacle_box_for(&ahead.obstacle, box_pushed(mover.box, direction, distance), AXIS_Y,
                             &part)) {
            int64_t needed = int_max(box_exit(mover.box, aside, part), 0);
            gone_aside = travel(world, actor, aside, needed).distance;
        }
    }
    Trace moved = travel(world, actor, direction, distance);
    if (moved.is_blocked) {
        travel(world, actor, direction_opposite(aside), gone_aside);
    }
    return moved;
}

static Trace move_sideways(World *world, Actor *actor) {
    const Map *map = world->terrain.map;
    Direction direction = direction_along(AXIS_X, actor->velocity.x);
    int64_t left = abs(actor->velocity.x);
    if (!map_has_slopes(map)) {
        return travel(world, actor, direction, left);
    }
    Trace moved = {0};
    while (left > 0 && !moved.is_blocked) {
        Trace floor = floor_under(world, actor);
        moved =
            walk_piece(world, actor, direction, int_min(left, to_subpixels(map->cell_px.x) / 2));
        left -= moved.distance;
        if (floor.is_blocked && actor->velocity.y >= 0) {
            stick_to_slope(world, actor, moved.distance, floor.obstacle.kind == OBSTACLE_SLOPE);
        }
    }
    return moved;
}

static void move_upright(World *world, Actor *actor) {
    Direction direction = direction_along(AXIS_Y, actor->velocity.y);
    int64_t distance = abs(actor->velocity.y);
    Trace moved = travel(world, actor, direction, distance);
    Direction side = direction;
    int64_t shift = 0;
    if (moved.is_blocked && direction == DIRECTION_UP &&
        walk_find_nudge(world, actor, direction, &side, &shift) &&
        actor->velocity.x * direction_sign(side) >= 0) {
        travel(world, actor, side, shift);
        moved = travel(world, actor, direction, distance - moved.distance);
    }
    if (moved.is_blocked) {
        actor->velocity.y = 0;
        actor->motion->jump.rise_frames_left = 0;
    }
}

// A box rests on a slope by its corner, so its picture is drawn lower, with its feet on the slope.
static int16_t lift_on_slope(World *world, const Actor *actor) {
    Point cell_px = world->terrain.map->cell_px;
    Mover feet = mover_of(world, actor);
    feet.box.left = actor->position.x;
    feet.box.right = feet.box.left + 1;
    int64_t limit = to_subpixels(actor->width_px / 2 + 1) * cell_px.y / cell_px.x;
    Trace below = trace(&feet, DIRECTION_DOWN, int_min(limit, to_subpixels(INT16_MAX)));
    return (int16_t)(below.is_blocked ? -to_pixels(below.distance) : 0);
}

static void find_footing(World *world, Actor *actor, bool was_on_ground) {
    Jump *jump = &actor->motion->jump;
    bool is_rising = actor->velocity.y < 0;
    Trace floor = is_rising || jump->is_climbing ? (Trace){0} : floor_under(world, actor);
    actor->on_ground = floor.is_blocked;
    actor->lift_px = 0;
    if (actor->on_ground) {
        actor->velocity.y = 0;
        *jump = (Jump){.buffer_frames_left = jump->buffer_frames_left};
    } else if (was_on_ground && !is_rising) {
        jump->coyote_frames_left = actor->movement->coyote;
    }
    if (floor.obstacle.kind == OBSTACLE_SLOPE) {
        actor->lift_px = lift_on_slope(world, actor);
    }
}

Trace platformer_move(World *world, Actor *actor, const Intent *intent) {
    Jump *jump = &motion_of(actor)->jump;
    if (intent->steers && !actor_is_launched(actor)) {
        run(actor, intent);
    }
    if (!jump->is_climbing && grabs_ladder(world, actor, intent)) {
        *jump = (Jump){.is_wanted = jump->is_wanted, .is_climbing = true};
        actor->on_ground = false;
    }
    bool has_jumped = !drops_through(world, actor, intent) && takes_off(actor, intent);
    bool was_on_ground = actor->on_ground;
    Trace sideways = {0};
    if (jump->is_climbing) {
        climb(world, actor, intent);
    } else {
        if (!has_jumped && !actor_is_dashing(actor)) {
            fall(actor, intent);
        }
        sideways = move_sideways(world, actor);
        wall_feel(world, actor, intent);
        move_upright(world, actor);
    }
    if (sideways.is_blocked) {
        dash_end(actor);
        actor->velocity.x = 0;
    }
    find_footing(world, actor, was_on_ground);
    return sideways;
}
