// Compiles and evaluates typed text, for an event and perhaps within one of its calls.
#pragma once

#include "tools/debug/core/tree.h"

typedef struct {
    ActorId event;
    CallFrame call;   // With a `site`, names are as in that script. Its locals need `registers`.
    const char *name; // What a type error calls the text; NULL for "console".
} EvalContext;

// The context of an event; or, with NO_ACTOR, of no event.
EvalContext eval_context_of_event(const Game *game, ActorId event);

// The same, but inside the script that the game is paused in, if that script is the event's or if
// `event` is NO_ACTOR.
EvalContext eval_context_at_pause(const Game *game, ActorId event);

// Compiles `text`. `wanted` may be TYPE_VOID. Do not call it while a script is running.
CompiledQuery eval_compile(const Debuggee *debuggee, EvalContext context, QueryKind kind,
                           const char *text, Type wanted);

// Compiles an expression, and refuses it if it could change the game.
CompiledQuery eval_compile_reading(const Debuggee *debuggee, EvalContext context, const char *text,
                                   Type wanted);

// Both evaluate a query, and give a value for the caller to release. eval_peek() takes only a query
// that changes nothing, and its `why` may be NULL.
bool eval_peek(const Debuggee *debuggee, EvalContext context, Query query, Value *value,
               Buffer *why);
bool eval_run(const Debuggee *debuggee, EvalContext context, Query query, Value *value,
              Buffer *why);

// Adds the VM's fault and its cure. Returns false.
bool explain_fault(const Game *game, Buffer *why);
