// A row or an expression that is kept an eye on, through rewinds and reloads.
#pragma once

#include "tools/debug/change.h"
#include "tools/debug/core/eval.h"
#include "tools/debug/core/key.h"

typedef struct {
    Arena arena;
    const char *key;
    const char *name; // In full.
    KeyPath key_path;
    SeenValue seen;

    // What spares a look after every command the search, or the compiling.
    const Value *address;
    Type type;
    Build *build;
    const Blueprint *blueprint;
    CompiledQuery compiled;
} WatchedValue;

WatchedValue *watched_new(const char *key);

// Takes NULL too.
void watched_free(WatchedValue *watched);

// Gives the value, for the caller to release, and leaves its type in `type`. `why` may be NULL. It
// must be read once outside a run whenever the game has been replaced or a frame has ended.
bool watched_read(WatchedValue *watched, const Debuggee *debuggee, Value *value, Buffer *why);

// Reads it, and returns whether it has changed since the last look: `seen` then says how. Coming
// into being is no change, and neither is going.
bool watched_check(WatchedValue *watched, const Debuggee *debuggee);

// Spares most commands a look: whether it is a plain variable that still holds what was seen.
static inline bool watched_is_unchanged(const WatchedValue *watched, const Debuggee *debuggee) {
    return debuggee->running && watched->address && !type_is_object(watched->type) &&
           watched->seen.has_value && (uint64_t)watched->address->integer == watched->seen.hash;
}

// Looks, and takes what it finds as no change.
void watched_reset(WatchedValue *watched, const Debuggee *debuggee);

// Adds the key of an expression that only reads. It belongs to the event with the key `event` only
// if it needs to. `wanted` may be TYPE_VOID.
bool expression_key(const Debuggee *debuggee, const char *expression, const char *event,
                    Type wanted, Buffer *key, Buffer *why);

// The event that a key names or lies within, or NO_ACTOR.
ActorId event_of_key(const Debuggee *debuggee, const char *key);
