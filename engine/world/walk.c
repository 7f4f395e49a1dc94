// Free movement, and walking a stretch whatever the kind of movement.
#include "engine/world/walk.h"

enum { HOP_BASE_FRAMES = 16, HOP_FRAMES_PER_CELL = 4 };

Point cell_offset(const World *world, Point cells) {
    Box cell = map_cell_box(world->terrain.map, cells.x, cells.y);
    return point_within(cell.left, cell.top, POSITION_MAX);
}

void walk_face(Actor *actor, Direction direction) {
    if (!actor->movement->lock_facing) {
        actor->facing = (uint8_t)direction;
    }
}

bool walk_find_nudge(World *world, const Actor *actor, Direction ahead, Direction *side,
                     int64_t *distance) {
    Mover mover = mover_of(world, actor);
    Mover past = mover;
    past.box = box_pushed(mover.box, ahead, 1);
    Axis across = direction_axis(ahead) == AXIS_X ? AXIS_Y : AXIS_X;
    int64_t limit = to_subpixels(actor->movement->nudge);
    bool is_found = false;
    for (int32_t sign = -1; sign <= 1; sign += 2) {
        Direction way = direction_along(across, sign);
        int64_t needed = mover_clearance(past, way, limit);
        if (needed > 0 && !trace(&mover, way, needed).is_blocked) {
            is_found = true;
            *side = way;
            *distance = needed;
            limit = needed - 1;
        }
    }
    return is_found;
}

static int32_t speed_along(const Movement *movement, Point way) {
    bool is_even_diagonal = way.x != 0 && way.y != 0 && movement->even_diagonals;
    return is_even_diagonal ? speed_on_diagonal(movement->speed) : movement->speed;
}

static void free_move_along(World *world, Actor *actor, Axis axis, Point way) {
    int32_t *speed = axis == AXIS_X ? &actor->velocity.x : &actor->velocity.y;
    Direction ahead = direction_along(axis, *speed);
    Trace moved = travel(world, actor, ahead, abs(*speed));
    if (!moved.is_blocked) {
        return;
    }
    Direction side = ahead;
    int64_t distance = 0;
    if (point_equals(way, direction_step(ahead)) &&
        walk_find_nudge(world, actor, ahead, &side, &distance)) {
        travel(world, actor, side, int_min(distance, abs(*speed) - moved.distance));
    } else if (actor->movement->accel > 0) {
        *speed = 0;
    }
}

static void free_accelerate(Actor *actor, const Intent *intent) {
    const Movement *movement = actor->movement;
    int32_t speed = speed_along(movement, intent->way);
    int32_t change = movement->accel > 0 ? movement->accel : 2 * SPEED_MAX;
    actor->velocity.x = approach(actor->velocity.x, intent->way.x * speed, change);
    actor->velocity.y = approach(actor->velocity.y, intent->way.y * speed, change);
    if (intent->has_direction) {
        walk_face(actor, intent->latest);
    }
}

void free_steer(World *world, Actor *actor, const Intent *intent) {
    Point way = intent->way;
    if (actor_is_dashing(actor)) {
        way = (Point){sign_of(actor->velocity.x), sign_of(actor->velocity.y)};
    } else {
        free_accelerate(actor, intent);
    }
    free_move_along(world, actor, AXIS_X, way);
    free_move_along(world, actor, AXIS_Y, way);
}

Trace walk_begin(World *world, Actor *actor, Point offset) {
    if (actor->movement->kind == MOVEMENT_GRID) {
        return step_begin(world, actor, offset);
    }
    motion_of(actor)->leg = offset;
    return (Trace){0};
}

void hop_begin(Actor *actor, Point offset, int32_t frames) {
    motion_of(actor)->hop = (Hop){offset, frames, frames};
    actor->motion->just_jumped = true;
}

Trace walk_begin_hop(World *world, Actor *actor, Point cells) {
    Point offset = cell_offset(world, cells);
    Mover landed = mover_of(world, actor);
    landed.box = box_moved(landed.box, offset.x, offset.y);
    if (!point_is_zero(offset) && mover_is_stuck(&landed)) {
        Point from = map_feet_cell(world->terrain.map, actor->position);
        return (Trace){.is_blocked = true, .cell = {from.x + cells.x, from.y + cells.y}};
    }
    int64_t length = int_max(abs(cells.x), abs(cells.y));
    int32_t frames =
        (int32_t)int_min(HOP_BASE_FRAMES + HOP_FRAMES_PER_CELL * length, HOP_MAX_FRAMES);
    hop_begin(actor, offset, frames);
    return (Trace){0};
}

static void hop_advance(World *world, Actor *actor) {
    Hop *hop = &actor->motion->hop;
    int64_t frames = hop->frames;
    int64_t left = hop->frames_left - 1;
    Point before = hop_left(*hop);
    Point after = hop_left((Hop){hop->whole, hop->frames, hop->frames_left - 1});
    travel_offset(world, actor, before.x - after.x, before.y - after.y);

    // A parabola, which is a cell high for a hop of two cells.
    int64_t height_px = world->terrain.map->cell_px.y * frames / 24;
    int64_t lift_px = 4 * height_px * left * (frames - left) / (frames * frames);
    actor->lift_px = (int16_t)int_min(lift_px, INT16_MAX);
    if (--hop->frames_left == 0) {
        *hop = (Hop){0};
    }
}

// A chaser's leg is one frame's worth at any angle, give or take the rounding.
static bool is_within_a_frame(Point leg, int64_t speed) {
    return (int64_t)leg.x * leg.x + (int64_t)leg.y * leg.y <= speed * (speed + 2);
}

static Trace leg_advance(World *world, Actor *actor) {
    Point *leg = &actor->motion->leg;
    Point way = {sign_of(leg->x), sign_of(leg->y)};
    Point before = actor->position;
    Trace result;
    if (actor_is_platformer(actor)) {
        result = platformer_move(world, actor, &(Intent){true, way, *leg});
    } else {
        const Movement *movement = actor->movement;
        int32_t limit =
            is_within_a_frame(*leg, movement->speed) ? movement->speed : speed_along(movement, way);
        actor->velocity = point_within(leg->x, leg->y, limit);
        result = travel_offset(world, actor, actor->velocity.x, actor->velocity.y);
    }

    // Falling is not walking.
    bool walks_y = !actor_is_platformer(actor) || actor_is_climbing(actor) || actor->on_ground;
    int32_t gone_x = (int32_t)int_max(((int64_t)actor->position.x - before.x) * way.x, 0);
    int32_t gone_y = (int32_t)int_max(((int64_t)actor->position.y - before.y) * way.y * walks_y, 0);
    *leg = (Point){approach(leg->x, 0, gone_x), approach(leg->y, 0, gone_y)};
    if (gone_x > 0 || gone_y > 0) {
        return (Trace){0};
    }
    if (!result.is_blocked) {
        Point cell = map_feet_cell(world->terrain.map, actor->position);
        result = (Trace){.is_blocked = true, .cell = {cell.x + way.x, cell.y + way.y}};
    }
    return result;
}

bool walk_is_busy(const Actor *actor) {
    return actor_is_stepping(actor) || actor_is_hopping(actor) ||
           (actor->motion != NULL && !point_is_zero(actor->motion->leg));
}

Trace walk_on(World *world, Actor *actor) {
    if (actor_is_stepping(actor)) {
        step_advance(world, actor);
    } else if (actor_is_hopping(actor)) {
        hop_advance(world, actor);
    } else if (walk_is_busy(actor)) {
        return leg_advance(world, actor);
    } else {
        walk_stand(world, actor);
    }
    return (Trace){0};
}

void walk_halt(Actor *actor) {
    actor->velocity.x = 0;
    if (!actor_is_platformer(actor) || actor_is_climbing(actor)) {
        actor->velocity.y = 0;
    }
}

void walk_stand(World *world, Actor *actor) {
    walk_halt(actor);
    walk_coast(world, actor);
}

void walk_coast(World *world, Actor *actor) {
    if (actor->movement->kind == MOVEMENT_PLATFORMER) {
        platformer_move(world, actor, &(Intent){0});
    } else if (actor->movement->kind == MOVEMENT_FREE) {
        travel_offset(world, actor, actor->velocity.x, actor->velocity.y);
    } else if (actor->movement->kind == MOVEMENT_GRID) {
        walk_halt(actor);
    }
}

Trace walk_begin_relative(World *world, Actor *actor, const Actor *other, bool is_away) {
    Point apart = actors_offset(world, actor, other);
    if (actor_is_platformer(actor)) {
        apart.y = 0;
    }
    if (point_is_zero(apart) && !is_away) {
        return (Trace){0};
    }
    int32_t sign = is_away ? -1 : 1;
    Point way = {apart.x * sign, apart.y * sign};
    Direction direction = point_is_zero(way) ? actor->facing : direction_toward(way.x, way.y);
    Mover mover = mover_of(world, actor);
    Trace ahead = trace(&mover, direction, 1);
    if (ahead.is_blocked && ahead.actor != other && !actor_is_platformer(actor)) {
        bool is_level = direction_axis(direction) == AXIS_X;
        int32_t across = is_level ? way.y : way.x;
        if (across != 0 || is_away) {
            direction = direction_along(is_level ? AXIS_Y : AXIS_X, across);
        }
    }
    walk_face(actor, direction);
    return walk_begin(world, actor, cell_offset(world, direction_step(direction)));
}

Direction walk_random_direction(const Turn *turn) {
    if (actor_is_platformer(turn->actor)) {
        return (Direction)random_between(turn->random, DIRECTION_LEFT, DIRECTION_RIGHT);
    }
    return (Direction)random_between(turn->random, 0, DIRECTION_COUNT - 1);
}
