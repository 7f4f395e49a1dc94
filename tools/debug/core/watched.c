#include "tools/debug/core/watched.h"

#include "engine/text/tr.h"
#include "script/game/values.h"
#include "tools/debug/core/names.h"

#include <string.h>

WatchedValue *watched_new(const char *key) {
    WatchedValue *watched = memory_new(1, sizeof *watched);
    watched->key = arena_text(&watched->arena, key);
    watched->key_path = key_path_of(key, &watched->arena);
    Buffer name = {0};
    key_path_format(&watched->key_path, &name);
    watched->name = arena_text(&watched->arena, buffer_text(&name));
    buffer_free(&name);
    return watched;
}

void watched_free(WatchedValue *watched) {
    if (watched) {
        build_release(watched->build);
        seen_value_free(&watched->seen);
        arena_free(&watched->arena);
        free(watched);
    }
}

static bool refuse(Buffer *why, const char *reason) {
    if (why) {
        buffer_add_text(why, reason);
    }
    return false;
}

static bool read_expression(WatchedValue *watched, const Debuggee *debuggee, ActorId event,
                            Value *value, Buffer *why) {
    EvalContext context = eval_context_of_event(debuggee->game, event);
    const Blueprint *blueprint = game_event(debuggee->game, context.event)->blueprint;
    if (watched->build != debuggee->build || watched->blueprint != blueprint) {
        if (debuggee->running) {
            return refuse(why, tr("its event has only just come"));
        }
        build_release(watched->build);
        watched->build = build_hold(debuggee->build);
        watched->blueprint = blueprint;
        watched->compiled =
            eval_compile_reading(debuggee, context, watched->key_path.expression, TYPE(TYPE_VOID));
    }
    if (watched->compiled.problem) {
        return refuse(why, watched->compiled.problem);
    }
    watched->type = watched->compiled.query.type;
    return eval_peek(debuggee, context, watched->compiled.query, value, why);
}

bool watched_read(WatchedValue *watched, const Debuggee *debuggee, Value *value, Buffer *why) {
    if (debuggee->running && watched->address) {
        *value = *watched->address;
        value_retain(watched->type, *value);
        return true;
    }
    watched->address = NULL;
    TreeNode node;
    if (!key_path_follow(&watched->key_path, debuggee, false, &node)) {
        return refuse(why, tr("not there just now"));
    }
    if (watched->key_path.expression) {
        return read_expression(watched, debuggee, node.event, value, why);
    }
    if (!tree_has_value(&node)) {
        return refuse(why, tr("it has no value"));
    }
    watched->type = node.type;
    watched->address = node.is_fixed ? node.address : NULL;
    return tree_read(debuggee, &node, value) || explain_fault(debuggee->game, why);
}

bool watched_check(WatchedValue *watched, const Debuggee *debuggee) {
    Value value;
    if (watched_is_unchanged(watched, debuggee)) {
        return false;
    }
    if (!watched_read(watched, debuggee, &value, NULL)) {
        watched->seen.has_value = false;
        return false;
    }
    bool has_changed = seen_value_update(&watched->seen, debuggee->game, watched->type, value,
                                         debuggee->running != NULL);
    value_release(debuggee->game, watched->type, value);
    return has_changed;
}

void watched_reset(WatchedValue *watched, const Debuggee *debuggee) {
    watched->seen.has_value = false;
    watched_check(watched, debuggee);
}

ActorId event_of_key(const Debuggee *debuggee, const char *key) {
    Arena arena = {0};
    KeyPath key_path = key_path_of(key, &arena);
    TreeNode node;
    key_path_follow(&key_path, debuggee, false, &node);
    arena_free(&arena);
    return node.event;
}

static bool has_word(const char *text, const char *word) {
    size_t length = strlen(word);
    for (const char *at = strstr(text, word); at; at = strstr(at + 1, word)) {
        bool is_start = at == text || strchr(" ([,+-*/%<>=", at[-1]);
        if (is_start && (at[length] == '\0' || strchr(" .)],=!", at[length]))) {
            return true;
        }
    }
    return false;
}

bool expression_key(const Debuggee *debuggee, const char *expression, const char *event,
                    Type wanted, Buffer *key, Buffer *why) {
    ActorId owner = event_of_key(debuggee, event);
    EvalContext context = {debuggee->game->events.outsider, .name = "when"};
    Arena arena = {0};
    expression = names_spell_out(debuggee, context, QUERY_EXPRESSION, expression, &arena);
    CompiledQuery compiled = eval_compile_reading(debuggee, context, expression, wanted);
    if (owner != NO_ACTOR && (compiled.problem || has_word(expression, "this"))) {
        context.event = owner;
        compiled = eval_compile_reading(debuggee, context, expression, wanted);
        key_add_event(key, debuggee, owner);
    }
    key_add_expression(key, expression);
    arena_free(&arena);
    return !compiled.problem || refuse(why, compiled.problem);
}
