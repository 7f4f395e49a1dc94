// Working out a text that was typed, for an event and perhaps within one of its calls.
#pragma once

#include "tools/debug/core/tree.h"

typedef struct {
    ActorId event;
    CallFrame call;   // With a `site`, names are as in that script. Its locals need `registers`.
    const char *name; // What messages say needs the wanted type, if not the console.
} EvalContext;

// For the event; or, with NO_ACTOR, for none.
EvalContext eval_context_of_event(const Game *game, ActorId event);

// The same, but within the script that the game has stopped in, if that is the event's or if there
// is no event.
EvalContext eval_context_at_pause(const Game *game, ActorId event);

// Not during a run. `wanted` may be TYPE_VOID.
CompiledQuery eval_compile(const Debuggee *debuggee, EvalContext context, QueryKind kind,
                           const char *text, Type wanted);

// The same for an expression, which is refused unless it only reads.
CompiledQuery eval_compile_reading(const Debuggee *debuggee, EvalContext context, const char *text,
                                   Type wanted);

// Each gives a value for the caller to release. `why` may be NULL for the first, which takes a
// query that only reads.
bool eval_peek(const Debuggee *debuggee, EvalContext context, Query query, Value *value,
               Buffer *why);
bool eval_run(const Debuggee *debuggee, EvalContext context, Query query, Value *value,
              Buffer *why);

// Adds the VM's fault and its cure. Returns false.
bool explain_fault(const Game *game, Buffer *why);
