#include "tools/debug/core/deed.h"

#include "script/game/pages.h"
#include "script/game/values.h"
#include "tools/debug/core/settings.h"
#include "tools/debug/core/show.h"
#include "tools/debug/core/subject.h"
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

static bool run(const Sight *sight, Asker asker, AskKind kind, const char *text, Buffer *answer) {
    Asked asked = ask_compile(sight, asker, kind, text, TYPE(TYPE_VOID));
    if (asked.problem) {
        buffer_add_text(answer, asked.problem);
        return false;
    }
    Value value;
    if (!ask_run(sight, asker, asked.query, &value, answer)) {
        return false;
    }
    if (!type_is(asked.query.type, TYPE_VOID)) {
        value_show(sight->game, asked.query.type, value, VALUE_SHOWN_BYTES, answer);
        value_release(sight->game, asked.query.type, value);
    }
    return true;
}

// A script's own `set` knows the names and the range that each property takes.
static bool set_property(const Sight *sight, const TreeNode *node, Value value, Buffer *why) {
    Buffer assignment = {0};
    Buffer command = {0};
    buffer_format(&assignment, "this.%s = ", node->step.name);
    value_write_source(sight->game, node->type, value, &assignment);
    command_write("set", assignment.bytes, &command);

    // A value that is refused is no error of the game's.
    Game *game = sight->game;
    int64_t error_count = game->error_count;
    Diagnostics problems = game->output.problems;
    game->output.problems = (Diagnostics){0};
    bool is_set = run(sight, asker_of_event(game, node->event), ASK_COMMAND, command.bytes, why);
    diag_free(&game->output.problems);
    game->output.problems = problems;
    game->error_count = error_count;

    buffer_free(&assignment);
    buffer_free(&command);
    return is_set;
}

static bool store(const Sight *sight, Trail *trail, Value value, Buffer *why) {
    Game *game = sight->game;
    size_t copied_bytes = game->vm.heap.copied_bytes;
    TreeNode node;
    bool is_found = trail_follow(trail, sight, true, &node);
    game->vm.heap.copied_bytes = copied_bytes;
    if (!is_found) {
        buffer_add_text(why, game->vm.heap.refusal);
        return false;
    }
    if (!node.address) {
        return set_property(sight, &node, value, why);
    }
    value_assign(game, node.type, node.address, value);
    if (node.event != NO_ACTOR) {
        pages_stir(game, node.event, game_event(game, node.event));
    }
    return true;
}

static bool edit(const Sight *sight, Trail *trail, const char *text, Buffer *why) {
    TreeNode node;
    if (trail->expression || !trail_follow(trail, sight, false, &node) || !node.can_edit) {
        buffer_add_text(why, "this is not a variable that can be changed just now");
        return false;
    }
    Asker asker = {node.event, node.call};
    if (!node.call.site) {
        asker = asker_of_event(sight->game, node.event);
    }
    asker.name = node.step.kind == TREE_ITEM ? "[]" : node.step.name;
    Asked asked = ask_compile_reading(sight, asker, text, node.type);
    if (asked.problem) {
        buffer_add_text(why, asked.problem);
        return false;
    }
    Value value;
    if (!ask_peek(sight, asker, asked.query, &value, why)) {
        return false;
    }
    bool is_stored = store(sight, trail, value, why);
    value_release(sight->game, node.type, value);
    return is_stored;
}

static bool reset(const Sight *sight, Trail *trail, const char *setting, Buffer *why) {
    Game *game = sight->game;
    TreeNode node;
    if (!trail_follow(trail, sight, false, &node)) {
        return false;
    }
    if (setting[0] == '\0') {
        return store(sight, trail, game->vm.constants[node.declared], why);
    }
    setting_reset(game, node.event, setting_find(game, node.event, setting));
    return true;
}

bool deed_do(const Deed *deed, const Sight *sight, Buffer *answer) {
    if (!deed_is_edit(deed)) {
        return run(sight, asker_at_pause(sight->game, event_of_key(sight, deed->key)),
                   deed->kind == DEED_COMMAND ? ASK_COMMAND : ASK_EXPRESSION, deed->text, answer);
    }
    Arena arena = {0};
    Trail trail = trail_of(deed->key, &arena);
    bool is_done = (deed->kind == DEED_EDIT ? edit : reset)(sight, &trail, deed->text, answer);
    arena_free(&arena);
    return is_done;
}
