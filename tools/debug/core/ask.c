#include "tools/debug/core/ask.h"

#include "script/game/queries.h"
#include "script/game/values.h"

Asker asker_of_event(const Game *game, ActorId event) {
    return (Asker){event == NO_ACTOR ? game->outsider : event};
}

Asker asker_at_pause(const Game *game, ActorId event) {
    const Fiber *stopped = game_fiber(game);
    if (!stopped || (event != NO_ACTOR && event != stopped->owner)) {
        return asker_of_event(game, event);
    }
    return (Asker){stopped->owner,
                   thread_innermost_call(&stopped->thread, &game->content->program)};
}

// Compiling moves the program's sites, so an asker's own is found again by its instruction.
static const Site *site_of(const Game *game, Asker asker) {
    return asker.call.at ? &game->content->program.sites.items[asker.call.at->site]
                         : asker.call.site;
}

// A common that runs by itself is the `self` of what is typed for it.
static Site site_of_stand_in(const Event *event) {
    return (Site){.function = event->blueprint->common};
}

Asked ask_compile(const Sight *sight, Asker asker, AskKind kind, const char *text, Type wanted) {
    const Event *event = game_event(sight->game, asker.event);
    QueryScope scope = {event->blueprint, site_of(sight->game, asker), wanted};
    Site stand_in = site_of_stand_in(event);
    if (!scope.site && event->kind == EVENT_STAND_IN) {
        scope.blueprint = NULL;
        scope.site = stand_in.function == NOT_FOUND ? NULL : &stand_in;
    }
    return edition_ask(sight->edition, kind, asker.name ? asker.name : "console", text, scope);
}

Asked ask_compile_reading(const Sight *sight, Asker asker, const char *text, Type wanted) {
    Asked asked = ask_compile(sight, asker, ASK_EXPRESSION, text, wanted);
    if (!asked.problem && !asked.query.only_reads) {
        asked.problem = "this calls something that could change the game; run it at the console";
    }
    return asked;
}

// Copies of the named locals, oldest first; NULL if there are none. Give it back with free().
static Value *copy_locals(const Game *game, Asker asker, Query query) {
    int32_t count = game->content->program.functions.items[query.function].parameter_count;
    if (count == 0) {
        return NULL;
    }
    Value *values = memory_new((size_t)count, sizeof(Value));
    asker.call.site = site_of(game, asker);
    for (const Local *local = asker.call.site->locals; local; local = local->outer) {
        if (local->kind == LOCAL_NAMED) {
            values[--count] = *call_frame_local(asker.call, local);
            value_retain(local->type, values[count]);
        }
    }
    return values;
}

bool explain_fault(const Game *game, Buffer *why) {
    const Vm *vm = &game->vm;
    if (why) {
        buffer_format(why, "%s%s%s", buffer_text(&vm->fault), vm->cure.length > 0 ? "; " : "",
                      buffer_text(&vm->cure));
    }
    return false;
}

bool ask_peek(const Sight *sight, Asker asker, Query query, Value *value, Buffer *why) {
    Game *game = sight->game;
    if (!sight->running && !game_fit_content(game)) {
        return explain_fault(game, why);
    }
    Value *locals = copy_locals(game, asker, query);
    bool has_value = game_peek(game, query.function, asker.event, locals, value);
    free(locals);
    return has_value || explain_fault(game, why);
}

bool ask_run(const Sight *sight, Asker asker, Query query, Value *value, Buffer *why) {
    Game *game = sight->game;
    int32_t problem_count = game->output.problems.list.count;
    Value *locals = copy_locals(game, asker, query);
    bool has_run = game_run_function(game, query.function, asker.event, locals, value);
    free(locals);
    if (!has_run) {
        problems_summarise(&game->output.problems, problem_count, why);
    }
    return has_run;
}
