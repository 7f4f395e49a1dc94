// Completing a name at the console.
#include "script/compile/compiler.h"
#include "script/game/values.h"
#include "tools/debug/core/names.h"
#include "tools/debug/parts.h"

#include <string.h>

typedef struct {
    const Debuggee *debuggee;
    EvalContext context;
    const char *typed; // The chain of names, such as "player.se".
    const char *owner; // What is before its last dot, or "".
    Arena *arena;
    NameTable found;
} Search;

static void offer(Search *search, const char *name) {
    if (strncmp(name, search->typed, strlen(search->typed)) == 0) {
        name_table_add(&search->found, search->arena, arena_text(search->arena, name));
    }
}

static void offer_member(Search *search, const char *name) {
    offer(search, arena_format(search->arena, "%s.%s", search->owner, name));
}

static void offer_variables(Search *search, const Variables *variables) {
    for (int32_t i = 0; i < variables->count; i++) {
        offer_member(search, variables->items[i].is.name);
    }
}

static void offer_whole_names(Search *search, bool takes_command) {
    static const char *const words[] = {"player", "self", "this", "true", "false", "none"};
    const Game *game = search->debuggee->game;
    const NameTable *symbols = &search->debuggee->build->compiler->symbol_names;
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        offer(search, words[i]);
    }
    for (int32_t i = 0; i < symbols->names.count; i++) {
        offer(search, symbols->names.items[i]);
    }
    for (const Family *const *family = builtin_families; *family; family++) {
        for (int32_t i = 0; i < (*family)->count; i++) {
            BuiltinKind kind = (*family)->rows[i].kind;
            if (kind != BUILTIN_PROPERTY && (kind != BUILTIN_COMMAND || takes_command)) {
                offer(search, (*family)->rows[i].name);
            }
        }
    }
    for (int32_t i = 0; i < game->events.placed.count; i++) {
        const Placement *placement = game_event(game, game->events.placed.items[i])->placement;
        if (!placement->is_tile) {
            offer(search, placement->name);
        }
    }
    const Instruction *at = search->context.call.at;
    const Local *local = at ? game->content->program.sites.items[at->site].locals : NULL;
    for (; local; local = local->outer) {
        if (local->kind == LOCAL_NAMED) {
            offer(search, local->name);
        }
    }
}

static CompiledQuery compile(const Search *search, const char *text) {
    text =
        names_spell_out(search->debuggee, search->context, QUERY_EXPRESSION, text, search->arena);
    return eval_compile_reading(search->debuggee, search->context, text, TYPE(TYPE_VOID));
}

static void offer_self_of(Search *search, const char *actor) {
    const Game *game = search->debuggee->game;
    CompiledQuery compiled = compile(search, actor);
    Value value;
    if (!compiled.problem && type_is(compiled.query.type, TYPE_ACTOR) &&
        eval_peek(search->debuggee, search->context, compiled.query, &value, NULL) &&
        world_actor(&game->world, value.integer)) {
        offer_variables(search, &game_event(game, value.integer)->blueprint->self);
    }
}

static void offer_own_self(Search *search) {
    const Game *game = search->debuggee->game;
    const Blueprint *blueprint = game_event(game, search->context.event)->blueprint;
    const Instruction *at = search->context.call.at;
    int32_t function =
        at ? game->content->program.sites.items[at->site].function : blueprint->common;
    bool is_common = function >= 0 && function < game->content->commons.count;
    offer_variables(search,
                    is_common ? &game->content->commons.items[function].self : &blueprint->self);
}

static void offer_members(Search *search) {
    const Build *build = search->debuggee->build;
    const Content *content = build->content;
    for (int32_t i = 0; i < content->tables.count; i++) {
        const Table *table = &content->tables.items[i];
        for (int32_t j = 0; strcmp(table->is.name, search->owner) == 0 && j < table->rows.count;
             j++) {
            offer_member(search, table->rows.items[j].is.name);
        }
    }
    CompiledQuery compiled = compile(search, search->owner);
    Type type = compiled.problem ? TYPE(TYPE_VOID) : compiled.query.type;
    if (type_is(type, TYPE_ROW)) {
        offer_variables(search, &content->tables.items[type.of].fields);
    } else if (type_is(type, TYPE_RECORD)) {
        offer_variables(search, &content->records.items[type.of].fields);
    } else if (type_is(type, TYPE_ACTOR)) {
        offer_member(search, "self");
        for (int32_t i = 0; i < build->properties.count; i++) {
            offer_member(search, build->properties.items[i]->name);
        }
    }
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

Completions debugger_complete(Debugger *debugger, const char *text, const char *event,
                              Arena *arena) {
    const Debuggee *debuggee = debuggee_of(debugger);
    NameChain chain =
        text[0] != '\0' ? name_chain_at(text, (uint32_t)strlen(text) - 1) : (NameChain){0};
    Completions completions = {chain.start};
    if (chain.end == 0) {
        return completions;
    }
    const char *dot = strrchr(text + chain.start, '.');
    Search search = {
        debuggee, eval_context_at_pause(debuggee->game, event_of_key(debuggee, event)),
        text + chain.start,
        dot ? arena_slice(arena, text + chain.start, (size_t)(dot - text) - chain.start) : "",
        arena};
    offer_whole_names(&search, chain.start == 0);
    const char *inner_dot = strrchr(search.owner, '.');
    if (strcmp(search.owner, "self") == 0) {
        offer_own_self(&search);
    } else if (inner_dot && strcmp(inner_dot, ".self") == 0) {
        offer_self_of(&search,
                      arena_slice(arena, search.owner, (size_t)(inner_dot - search.owner)));
    } else if (dot) {
        offer_members(&search);
    }
    for (int32_t i = 0; i < search.found.names.count; i++) {
        ARRAY_PUSH_IN(arena, &completions.names, search.found.names.items[i]);
    }
    if (completions.names.count > 1) {
        qsort((void *)completions.names.items, (size_t)completions.names.count, sizeof(char *),
              compare_names);
    }
    return completions;
}
