// A row or an expression whose value is watched, for a pin, a breakpoint or a history. It outlives
// rewinds and reloads.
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

    // A cache, so that a check after each command need not search the tree or compile again.
    const Value *address;
    Type type;
    Build *build;
    const Blueprint *blueprint;
    CompiledQuery compiled;
} WatchedValue;

WatchedValue *watched_new(const char *key);

// Takes NULL too.
void watched_free(WatchedValue *watched);

// Reads the value, for the caller to release, and leaves its type in `type`. `why` may be NULL.
// After the game is replaced or a frame ends, read it once while no script is running, to refresh
// the cache.
bool watched_read(WatchedValue *watched, const Debuggee *debuggee, Value *value, Buffer *why);

// Reads the value, and returns whether it has changed since the last check; `seen` then says how. A
// value that appears or disappears does not count as changed.
bool watched_check(WatchedValue *watched, const Debuggee *debuggee);

// A quick test that saves most calls of watched_check(): whether this is a plain variable that
// still holds the value last seen.
static inline bool watched_is_unchanged(const WatchedValue *watched, const Debuggee *debuggee) {
    return debuggee->running && watched->address && !type_is_object(watched->type) &&
           watched->seen.has_value && (uint64_t)watched->address->integer == watched->seen.hash;
}

// Reads the value, without counting a difference as a change.
void watched_reset(WatchedValue *watched, const Debuggee *debuggee);

// Adds the key of an expression that changes nothing. The key includes `event` only if the
// expression needs it. `wanted` may be TYPE_VOID.
bool expression_key(const Debuggee *debuggee, const char *expression, const char *event,
                    Type wanted, Buffer *key, Buffer *why);

// The event that a key names or lies within, or NO_ACTOR.
ActorId event_of_key(const Debuggee *debuggee, const char *key);
