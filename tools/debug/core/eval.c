#include "tools/debug/core/eval.h"

#include "engine/text/tr.h"
#include "script/game/queries.h"
#include "script/game/values.h"
#include "tools/debug/core/show.h"

EvalContext eval_context_of_event(const Game *game, ActorId event) {
    return (EvalContext){event == NO_ACTOR ? game->events.outsider : event};
}

EvalContext eval_context_at_pause(const Game *game, ActorId event) {
    const Fiber *stopped = game_fiber(game);
    if (!stopped || (event != NO_ACTOR && event != stopped->owner)) {
        return eval_context_of_event(game, event);
    }
    return (EvalContext){stopped->owner,
                         thread_innermost_call(&stopped->thread, &game->content->program)};
}

// Finds the context's site by its instruction, since compiling moves the program's sites.
static const Site *site_of(const Game *game, EvalContext context) {
    return context.call.at ? &game->content->program.sites.items[context.call.at->site]
                           : context.call.site;
}

// A common that runs by itself is the `self` of what is typed for it.
static Site site_of_stand_in(const Event *event) {
    return (Site){.function = event->blueprint->common};
}

CompiledQuery eval_compile(const Debuggee *debuggee, EvalContext context, QueryKind kind,
                           const char *text, Type wanted) {
    const Event *event = game_event(debuggee->game, context.event);
    QueryScope scope = {event->blueprint, site_of(debuggee->game, context), wanted};
    Site stand_in = site_of_stand_in(event);
    if (!scope.site && event->kind == EVENT_STAND_IN) {
        scope.blueprint = NULL;
        scope.site = stand_in.function == NOT_FOUND ? NULL : &stand_in;
    }
    return build_query(debuggee->build, kind, context.name ? context.name : "console", text, scope);
}

CompiledQuery eval_compile_reading(const Debuggee *debuggee, EvalContext context, const char *text,
                                   Type wanted) {
    CompiledQuery compiled = eval_compile(debuggee, context, QUERY_EXPRESSION, text, wanted);
    if (!compiled.problem && !compiled.query.only_reads) {
        compiled.problem =
            tr("this calls something that could change the game; run it at the console");
    }
    return compiled;
}

// Copies of the named locals, oldest first; NULL if there are none. Give it back with free().
static Value *copy_locals(const Game *game, EvalContext context, Query query) {
    int32_t count = game->content->program.functions.items[query.function].parameter_count;
    if (count == 0) {
        return NULL;
    }
    Value *values = memory_new((size_t)count, sizeof(Value));
    context.call.site = site_of(game, context);
    for (const Local *local = context.call.site->locals; local; local = local->outer) {
        if (local->kind == LOCAL_NAMED) {
            values[--count] = *call_frame_local(context.call, local);
            value_retain(local->type, values[count]);
        }
    }
    return values;
}

bool explain_fault(const Game *game, Buffer *why) {
    const Vm *vm = &game->vm;
    if (why) {
        problem_format(buffer_text(&vm->fault), buffer_text(&vm->cure), why);
    }
    return false;
}

bool eval_peek(const Debuggee *debuggee, EvalContext context, Query query, Value *value,
               Buffer *why) {
    Game *game = debuggee->game;
    if (!debuggee->running && !game_fit_content(game)) {
        return explain_fault(game, why);
    }
    Value *locals = copy_locals(game, context, query);
    bool has_value = game_peek(game, query.function, context.event, locals, value);
    free(locals);
    return has_value || explain_fault(game, why);
}

bool eval_run(const Debuggee *debuggee, EvalContext context, Query query, Value *value,
              Buffer *why) {
    Game *game = debuggee->game;
    int32_t problem_count = game->output.problems.list.count;
    Value *locals = copy_locals(game, context, query);
    bool has_run = game_run_function(game, query.function, context.event, locals, value);
    free(locals);
    if (!has_run) {
        problems_summarise(&game->output.problems, problem_count, why);
    }
    return has_run;
}
