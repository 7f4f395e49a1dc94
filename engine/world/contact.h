// Contacts between actors: which began and ended in a frame, and which last. Only pairs whose
// Traits ask for it are tracked.
#pragma once

#include "engine/containers/array.h"
#include "engine/math/geometry.h"
#include "engine/world/handle.h"

#include <stdbool.h>

enum { CONTACT_MAX_COUNT = 1000000 };

// A contact, as one of its two actors sees it.
typedef struct {
    ActorId actor;
    ActorId other;
    Direction side;   // Where `other` was when it began: DIRECTION_DOWN if `actor` stomped on it.
    bool actor_moved; // It began through the move of `actor`,
    bool other_moved; // or of `other`. Neither, if one of them was placed there.
    bool on_arrival;  // The player arrived on top of the event.
} Hit;

// The touch scripts of `event` are due.
typedef struct {
    ActorId event;
    bool by_player; // `on_player_touch` too, before `on_event_touch`.
} Touch;

// Each list is in event order: of `actor`, and then of `other`.
typedef struct {
    ARRAY(Hit) left; // For `on_leave`. The `other` may have left the map, or been destroyed.
    ARRAY(Hit) hit;  // For `on_hit`.
    ARRAY(Touch) touches;
} ContactNews;

// Step 4 of the frame: finds the contacts that began and ended. The rules on control, arrival and
// the end of a grid step are applied to `touches` already, so queue them all. The result is valid
// until the next call.
const ContactNews *world_find_contacts(World *world, bool has_control);

// Whether the two are in a tracked contact. If so, and `hit` is not NULL, tells how it began.
bool world_contact_between(const World *world, const Actor *actor, const Actor *other, Hit *hit);
