// Working out a text that was typed, for an event and perhaps within one of its calls.
#pragma once

#include "tools/debug/core/tree.h"

typedef struct {
    ActorId event;
    CallFrame call;   // With a `site`, names are as in that script. Its locals need `registers`.
    const char *name; // What messages say needs the wanted type, if not the console.
} Asker;

// For the event; or, with NO_ACTOR, for none.
Asker asker_of_event(const Game *game, ActorId event);

// The same, but within the script that the game has stopped in, if that is the event's or if there
// is no event.
Asker asker_at_pause(const Game *game, ActorId event);

// Not during a run. `wanted` may be TYPE_VOID.
Asked ask_compile(const Sight *sight, Asker asker, AskKind kind, const char *text, Type wanted);

// The same for an expression, which is refused unless it only reads.
Asked ask_compile_reading(const Sight *sight, Asker asker, const char *text, Type wanted);

// Each gives a value for the caller to release. `why` may be NULL for the first, which takes a
// query that only reads.
bool ask_peek(const Sight *sight, Asker asker, Query query, Value *value, Buffer *why);
bool ask_run(const Sight *sight, Asker asker, Query query, Value *value, Buffer *why);

// Adds the VM's fault and its cure. Returns false.
bool explain_fault(const Game *game, Buffer *why);
