#include "engine/world/travel.h"

#include "engine/world/contact_table.h"
#include "engine/world/walk.h"

// The longest row of actors that one can push, or the highest pile that one can carry.
enum { CHAIN_MAX = 16 };

static Trace travel_in_chain(World *world, Actor *actor, const Mover *mover, Direction direction,
                             int64_t distance, int32_t depth);

void travel_feel_ground(World *world, Actor *actor) {
    if (actor_is_platformer(actor) && !actor_is_following(actor)) {
        Mover mover = mover_of(world, actor);
        actor->on_ground =
            actor->velocity.y >= 0 && !actor_is_climbing(actor) && trace_floor(&mover).is_blocked;
        actor_wake(world, actor);
    }
}

void travel_unsettle(World *world, Box box) {
    if (world->platformer_count == 0) {
        return;
    }
    box.top--;
    Nearby nearby = nearby_start(world, box, ROLE_ANY);
    for (Actor *actor = nearby_next(&nearby); actor != NULL; actor = nearby_next(&nearby)) {
        travel_feel_ground(world, actor);
    }
    world->work += nearby.work;
}

bool travel_can_push(const World *world, const Actor *pusher, const Actor *other,
                     Direction direction) {
    if (other == pusher || other->ghost || actor_is_following(other) ||
        !levels_meet(pusher->level, other->level)) {
        return false;
    }
    if (pusher->solid && direction == DIRECTION_UP && actor_is_platformer(other)) {
        return true;
    }
    bool pushes = pusher->movement->pushes;
    if (other->solid && other->movement->pushable) {
        bool presses_on_it = actor_is_platformer(pusher) && direction_axis(direction) == AXIS_Y;
        return (pushes || actor_is_player(world, pusher)) && !pusher->ghost && !presses_on_it;
    }
    return pushes && pusher->solid && !pusher->movement->one_way &&
           (actor_is_player(world, other) || actor_is_platformer(other));
}

// Moves an actor that is not taking its own turn.
static Trace move_along(World *world, Actor *actor, Direction direction, int64_t distance,
                        int32_t depth) {
    Mover mover = mover_of(world, actor);
    Trace moved = travel_in_chain(world, actor, &mover, direction, distance, depth + 1);
    if (moved.distance > 0) {
        actor_settle(world, actor);
    }
    actor_wrap(world, actor);
    travel_feel_ground(world, actor);
    return moved;
}

static void push(World *world, Actor *pusher, Actor *other, Direction direction, int64_t distance,
                 int32_t depth) {
    contacts_note_bump(world, pusher, other, direction);
    if (!other->movement->pushable) {
        // A one-way floor passes through a rider who can rise no further.
        if (move_along(world, other, direction, distance, depth).is_blocked &&
            !pusher->movement->one_way) {
            motion_of(other)->is_crushed = true;
            actor_wake(world, other);
        }
    } else if (actor_is_stepping(other)) {
        return;
    } else if (other->movement->kind == MOVEMENT_GRID) {
        step_begin_pushed(world, other, cell_offset(world, direction_step(direction)), 0);
    } else {
        move_along(world, other, direction, distance, depth);
    }
}

static void clear_the_way(World *world, Actor *actor, Mover mover, Direction direction,
                          int64_t distance, int32_t depth) {
    mover.ignores_actors = true;
    int64_t reach = trace(&mover, direction, distance).distance;
    int32_t first = world->scratch.count;
    bool may_push_any = actor->solid && world->platformer_count > 0;
    Nearby nearby = nearby_start(world, box_swept(mover.box, direction, reach),
                                 may_push_any ? ROLE_ANY : ROLE_SOLID);
    for (const Actor *other = nearby_next(&nearby); other != NULL; other = nearby_next(&nearby)) {
        if (travel_can_push(world, actor, other, direction)) {
            ARRAY_PUSH(&world->scratch, ranked(world, other));
        }
    }
    world->work += nearby.work;
    ranked_sort(&world->scratch, first);
    for (int32_t i = first; i < world->scratch.count; i++) {
        Actor *other = world_actor(world, world->scratch.items[i].id);
        int64_t gap = box_gap(mover.box, direction, actor_box_near(world, other, mover.box));
        if (gap >= 0 && gap < reach) {
            push(world, actor, other, direction, reach - gap, depth);
        }
    }
    world->scratch.count = first;
}

// Adds those who stand on the actor, and on nothing before it, to the scratch list.
static void gather_riders(World *world, const Actor *actor) {
    int32_t first = world->scratch.count;
    Box box = actor_box(actor);
    Nearby nearby = nearby_start(world, (Box){box.left, box.top - 1, box.right, box.top}, ROLE_ANY);
    for (const Actor *other = nearby_next(&nearby); other != NULL; other = nearby_next(&nearby)) {
        if (other->on_ground && actor_box_near(world, other, box).bottom == box.top) {
            Mover mover = mover_of(world, other);
            if (trace_floor(&mover).actor == actor) {
                ARRAY_PUSH(&world->scratch, ranked(world, other));
            }
        }
    }
    world->work += nearby.work;
    ranked_sort(&world->scratch, first);
}

static void displace(World *world, Actor *actor, Mover mover, Direction direction,
                     int64_t distance) {
    Point way = direction_step(direction);
    actor->position.x = (int32_t)(actor->position.x + way.x * distance);
    actor->position.y = (int32_t)(actor->position.y + way.y * distance);
    mover.box = actor_box(actor);
    actor->level = (uint8_t)mover_next_level(&mover);
    index_update(world, actor);
}

static void displace_with_riders(World *world, Actor *actor, const Mover *mover,
                                 Direction direction, int64_t distance, int32_t depth) {
    int32_t first = world->scratch.count;
    if (actor->solid && direction != DIRECTION_UP && depth < CHAIN_MAX) {
        gather_riders(world, actor);
    }
    int64_t x_before_px = to_pixels(actor->position.x);
    displace(world, actor, *mover, direction, distance);

    // Sideways, riders go by whole pixels when their floor does, or they would jiggle on it.
    int64_t carried = direction == DIRECTION_DOWN
                          ? distance
                          : to_subpixels(llabs(to_pixels(actor->position.x) - x_before_px));
    for (int32_t i = first; i < world->scratch.count; i++) {
        move_along(world, world_actor(world, world->scratch.items[i].id), direction, carried,
                   depth);
    }
    world->scratch.count = first;
    travel_unsettle(world, box_swept(mover->box, direction, distance));
}

static Trace travel_in_chain(World *world, Actor *actor, const Mover *mover, Direction direction,
                             int64_t distance, int32_t depth) {
    if (distance == 0 || world_is_spent(world)) {
        return (Trace){.is_blocked = distance > 0};
    }
    bool lifts = actor->solid && direction == DIRECTION_UP && world->platformer_count > 0;
    bool may_push = lifts || actor->movement->pushes || actor_is_player(world, actor);
    Mover now = *mover;
    if (may_push && depth < CHAIN_MAX && !actor_is_hopping(actor) && !actor_is_following(actor)) {
        clear_the_way(world, actor, now, direction, distance, depth);
        now.box = actor_box(actor); // It may have been standing on what it pushed.
    }
    Trace result = trace(&now, direction, distance);
    contacts_note_sweep(world, actor, &now, direction, &result);
    if (result.distance == 0) {
        return result;
    }
    if (actor_is_floor(world, actor)) {
        displace_with_riders(world, actor, &now, direction, result.distance, depth);
    } else {
        displace(world, actor, now, direction, result.distance);
    }
    contacts_note_rest(world, actor);
    return result;
}

Trace travel(World *world, Actor *actor, Direction direction, int64_t distance) {
    Mover mover = mover_of(world, actor);
    return travel_in_chain(world, actor, &mover, direction, distance, 0);
}

Trace travel_through_ledges(World *world, Actor *actor, Direction direction, int64_t distance) {
    Mover mover = mover_of(world, actor);
    mover.lands_on_ledges = false;
    return travel_in_chain(world, actor, &mover, direction, distance, 0);
}

Trace travel_offset(World *world, Actor *actor, int64_t dx, int64_t dy) {
    Trace across = {0};
    Trace down = {0};
    if (dx != 0) {
        across = travel(world, actor, direction_along(AXIS_X, dx), llabs(dx));
    }
    if (dy != 0) {
        down = travel(world, actor, direction_along(AXIS_Y, dy), llabs(dy));
    }
    return across.is_blocked ? across : down;
}
