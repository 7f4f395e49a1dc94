#include "tools/debug/core/action.h"

#include "engine/text/tr.h"
#include "script/game/pages.h"
#include "script/game/values.h"
#include "tools/debug/core/settings.h"
#include "tools/debug/core/show.h"
#include "tools/debug/core/watched.h"
#include "tools/debug/variables.h"

#include <string.h>

static bool is_plain_scalar(const char *text) {
    size_t length = strlen(text);
    return length > 0 && !strchr("\"'[]{}!&*-?|>%@`#, ", text[0]) && !strpbrk(text, ":#\n\t") &&
           text[length - 1] != ' ';
}

void command_write(const char *name, const char *value, Buffer *out) {
    buffer_format(out, "%s: ", name);
    if (is_plain_scalar(value)) {
        buffer_add_text(out, value);
        return;
    }
    buffer_add_byte(out, '"');
    for (const char *at = value; *at; at++) {
        if ((unsigned char)*at < ' ') {
            buffer_format(out, "\\x%02x", (unsigned)*at);
        } else {
            buffer_format(out, *at == '"' || *at == '\\' ? "\\%c" : "%c", *at);
        }
    }
    buffer_add_byte(out, '"');
}

static bool run(const Debuggee *debuggee, EvalContext context, QueryKind kind, const char *text,
                Buffer *answer) {
    CompiledQuery compiled = eval_compile(debuggee, context, kind, text, TYPE(TYPE_VOID));
    if (compiled.problem) {
        buffer_add_text(answer, compiled.problem);
        return false;
    }
    Value value;
    if (!eval_run(debuggee, context, compiled.query, &value, answer)) {
        return false;
    }
    if (!type_is(compiled.query.type, TYPE_VOID)) {
        value_show(debuggee->game, compiled.query.type, value, VALUE_SHOWN_BYTES, answer);
        value_release(debuggee->game, compiled.query.type, value);
    }
    return true;
}

// Sets a property by running a `set` command, which knows the names and the range that each takes.
static bool set_property(const Debuggee *debuggee, const TreeNode *node, Value value, Buffer *why) {
    Buffer assignment = {0};
    Buffer command = {0};
    buffer_format(&assignment, "this.%s = ", node->step.name);
    value_write_source(debuggee->game, node->type, value, &assignment);
    command_write("set", assignment.bytes, &command);

    // A refused value must not count as an error of the game.
    Game *game = debuggee->game;
    int64_t error_count = game->error_count;
    Diagnostics problems = game->output.problems;
    game->output.problems = (Diagnostics){0};
    bool is_set =
        run(debuggee, eval_context_of_event(game, node->event), QUERY_COMMAND, command.bytes, why);
    diag_free(&game->output.problems);
    game->output.problems = problems;
    game->error_count = error_count;

    buffer_free(&assignment);
    buffer_free(&command);
    return is_set;
}

static bool store(const Debuggee *debuggee, KeyPath *key_path, Value value, Buffer *why) {
    Game *game = debuggee->game;
    size_t copied_bytes = game->vm.heap.copied_bytes;
    TreeNode node;
    bool is_found = key_path_follow(key_path, debuggee, true, &node);
    game->vm.heap.copied_bytes = copied_bytes;
    if (!is_found) {
        buffer_add_text(why, game->vm.heap.refusal);
        return false;
    }
    if (!node.address) {
        return set_property(debuggee, &node, value, why);
    }
    value_assign(game, node.type, node.address, value);
    if (node.event != NO_ACTOR) {
        pages_stir(game, node.event, game_event(game, node.event));
    }
    return true;
}

static bool edit(const Debuggee *debuggee, KeyPath *key_path, const char *text, Buffer *why) {
    TreeNode node;
    if (key_path->expression || !key_path_follow(key_path, debuggee, false, &node) ||
        !node.can_edit) {
        buffer_add_text(why, tr("this is not a variable that can be changed just now"));
        return false;
    }
    EvalContext context = {node.event, node.call};
    if (!node.call.site) {
        context = eval_context_of_event(debuggee->game, node.event);
    }
    context.name =
        node.step.kind == TREE_ITEM || node.step.kind == TREE_ENTRY ? "[]" : node.step.name;
    CompiledQuery compiled = eval_compile_reading(debuggee, context, text, node.type);
    if (compiled.problem) {
        buffer_add_text(why, compiled.problem);
        return false;
    }
    Value value;
    if (!eval_peek(debuggee, context, compiled.query, &value, why)) {
        return false;
    }
    bool is_stored = store(debuggee, key_path, value, why);
    value_release(debuggee->game, node.type, value);
    return is_stored;
}

static bool reset(const Debuggee *debuggee, KeyPath *key_path, const char *setting, Buffer *why) {
    Game *game = debuggee->game;
    TreeNode node;
    if (!key_path_follow(key_path, debuggee, false, &node)) {
        return false;
    }
    if (setting[0] == '\0') {
        return store(debuggee, key_path, game_constant(game, node.declared), why);
    }
    setting_reset(game, node.event, setting_find(game, node.event, setting));
    return true;
}

bool action_do(const Action *action, const Debuggee *debuggee, Buffer *answer) {
    if (!action_is_edit(action)) {
        return run(debuggee,
                   eval_context_at_pause(debuggee->game, event_of_key(debuggee, action->key)),
                   action->kind == ACTION_COMMAND ? QUERY_COMMAND : QUERY_EXPRESSION, action->text,
                   answer);
    }
    Arena arena = {0};
    KeyPath key_path = key_path_of(action->key, &arena);
    bool is_done =
        (action->kind == ACTION_EDIT ? edit : reset)(debuggee, &key_path, action->text, answer);
    arena_free(&arena);
    return is_done;
}
