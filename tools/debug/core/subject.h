// A row or an expression that is kept an eye on, through rewinds and reloads.
#pragma once

#include "tools/debug/change.h"
#include "tools/debug/core/ask.h"
#include "tools/debug/core/key.h"

typedef struct {
    Arena arena;
    const char *key;
    const char *name; // In full.
    Trail trail;
    Sighting seen;

    // What spares a look after every command the search, or the compiling.
    const Value *address;
    Type type;
    Edition *edition;
    const Blueprint *blueprint;
    Asked asked;
} Subject;

Subject *subject_new(const char *key);

// Takes NULL too.
void subject_free(Subject *subject);

// Gives the value, for the caller to release, and leaves its type in `type`. `why` may be NULL. It
// must be read once outside a run whenever the game has been replaced or a frame has ended.
bool subject_read(Subject *subject, const Sight *sight, Value *value, Buffer *why);

// Reads it, and returns whether it has changed since the last look: `seen` then says how. Coming
// into being is no change, and neither is going.
bool subject_look(Subject *subject, const Sight *sight);

// Spares most commands a look: whether it is a plain variable that still holds what was seen.
static inline bool subject_is_as_seen(const Subject *subject, const Sight *sight) {
    return sight->running && subject->address && !type_is_object(subject->type) &&
           subject->seen.has_value && (uint64_t)subject->address->integer == subject->seen.print;
}

// Looks, and takes what it finds as no change.
void subject_look_anew(Subject *subject, const Sight *sight);

// Adds the key of an expression that only reads. It belongs to the event with the key `event` only
// if it needs to. `wanted` may be TYPE_VOID.
bool expression_key(const Sight *sight, const char *expression, const char *event, Type wanted,
                    Buffer *key, Buffer *why);

// The event that a key names or lies within, or NO_ACTOR.
ActorId event_of_key(const Sight *sight, const char *key);
