// What scripts know of an actor: its self variables and its page.
#pragma once

#include "engine/world/world.h"
#include "script/content/content.h"

// Event order, as ranges of Actor's `order`. Stand-ins are ordered as their scripts take turns.
#define ORDER_OF_STAND_INS INT64_C(-2000000000)
#define ORDER_OF_PLAYER INT64_C(0)
#define ORDER_OF_SPAWNED INT64_C(2000000000)
#define ORDER_OF_OUTSIDER INT64_MAX

typedef enum {
    EVENT_PLAYER,
    EVENT_PLACED,
    EVENT_SPAWNED,
    EVENT_STAND_IN, // Behind a common with a trigger, or a test. Never on a map.
} EventKind;

// One event's copy of one common's self variables.
typedef struct CommonSelf CommonSelf;
struct CommonSelf {
    CommonSelf *next; // In order of `common`.
    int32_t common;
    Value values[];
};

typedef struct {
    const Blueprint *blueprint; // NULL if the slot is free.
    const Placement *placement; // Of a placed event.
    Value *self;
    CommonSelf *common_selves;
    int64_t changed_frame; // When it was spawned, or went.
    uint32_t visit;        // Rises whenever its page is left, which ends the scripts of that page.
    int32_t page;          // Or NO_PAGE.
    int32_t holders;       // Scripts that have it as `this` or `other`.
    uint8_t kind;          // An EventKind.
    bool is_erased;
    bool is_gone; // Spawned, and erased or left behind.
    bool is_stirred;
    bool is_peeked; // It exists only because a tool has looked at it.
} Event;

// Makes an event that has no page and is on no map. Returns NO_ACTOR, with the VM's fault set, past
// a limit.
ActorId event_new(Game *game, const Blueprint *blueprint, EventKind kind, int64_t order);

// Frees what the event holds, and its actor.
void event_destroy(Game *game, ActorId id);

// Makes an event on the current map, with its page. Fails like event_new().
ActorId event_spawn(Game *game, const Blueprint *blueprint, Point position);

// Takes it out until its map is next entered or, if it was spawned, for good.
void event_erase(Game *game, ActorId id, int64_t fade_frames);

// Destroys the spawned events that are gone and that nothing needs any more.
void events_sweep(Game *game);

// Takes those that have been destroyed out of a list of events.
void events_forget_destroyed(const Game *game, ActorIds *ids);

// Those of its active page; none if it has no page.
const PageScripts *event_scripts(const Event *event);

const char *event_name(const Event *event);

// The event of that name on the current map, or NO_ACTOR.
ActorId event_find(const Game *game, const char *name);

// Made on first use. Returns NULL, with the VM's fault set, past the limit on state.
Value *event_common_self(Game *game, Event *event, int32_t common);

// Gives what `lasts: visit` its first value again.
void event_begin_visit(Game *game, Event *event);

// The rare half of event_use(), in game.h: for an actor that is `none` or gone.
Actor *event_use_absent(Game *game, ActorId id);
