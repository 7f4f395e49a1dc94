// Carrying out a move: the swept test, and then all that follows from it for those who are
// touched, pushed or carried. Private to the world.
#pragma once

#include "engine/world/trace.h"

// Moves the actor as far as it can go, up to `distance`.
Trace travel(World *world, Actor *actor, Direction direction, int64_t distance);

// Likewise, but not stopped by one-way floors.
Trace travel_through_ledges(World *world, Actor *actor, Direction direction, int64_t distance);

// Moves along x and then y, sliding along walls. Returns the first part that was blocked, if any.
Trace travel_offset(World *world, Actor *actor, int64_t dx, int64_t dy);

// Whether `pusher` moves `other` along when it goes that way.
bool travel_can_push(const World *world, const Actor *pusher, const Actor *other,
                     Direction direction);

// Works out `on_ground` anew, and wakes the actor if that gives it something to do.
void travel_feel_ground(World *world, Actor *actor);

// Calls travel_feel_ground() for each platformer in or on top of a box in which floors have
// changed.
void travel_unsettle(World *world, Box box);

// Whether platformers could be standing on the actor.
static inline bool actor_is_floor(const World *world, const Actor *actor) {
    return world->platformer_count > 0 && (actor->solid || actor_is_player(world, actor));
}
