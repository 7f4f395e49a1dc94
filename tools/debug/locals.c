// What the names in one call of a script stand for.
#include "script/compile/check/lexer.h"
#include "script/game/values.h"
#include "tools/debug/core/names.h"
#include "tools/debug/core/show.h"
#include "tools/debug/parts.h"
#include "tools/debug/scripts.h"

#include <string.h>

static const char *key_below(const char *parent, Step step, Arena *arena) {
    Buffer key = {0};
    buffer_add_text(&key, parent);
    key_add_step(&key, step);
    return arena_take(arena, &key);
}

// The script must have begun.
static TreeNode call_node(const Debuggee *debuggee, const TreeNode *script, int32_t call) {
    int32_t depth = script->fiber->thread.depth;
    return tree_child_at(debuggee, script, (int32_t)int_clamp(depth - call, 0, depth));
}

// In a common, `self` is the event's copy of that common's variables.
static void add_self(Debugger *debugger, VariableRows *rows, ActorId event, int32_t function,
                     Arena *arena) {
    const Debuggee *debuggee = debuggee_of(debugger);
    const Content *content = debuggee->game->content;
    const char *key = debugger_event_key(debugger, event, arena);
    TreeNode owner = tree_event(debuggee, event);
    int32_t count = game_event(debuggee->game, event)->blueprint->self.count;
    if (function < content->commons.count) {
        const Common *common = &content->commons.items[function];
        Step step = {TREE_COMMON_SELF, common->is.name};
        TreeNode parent = owner;
        bool has_self =
            common->self.count > 0 && tree_find(debuggee, &parent, step, &(int32_t){0}, &owner);
        count = has_self ? common->self.count : 0;
        key = key_below(key, step, arena);
    }
    for (int32_t i = 0; i < count; i++) {
        TreeNode variable = tree_child_at(debuggee, &owner, i);
        rows_add(debugger, rows, &variable, key_below(key, variable.step, arena), arena);
    }
}

static void add_actor(Debugger *debugger, VariableRows *rows, const char *name, ActorId id,
                      Arena *arena) {
    const Game *game = debugger_game(debugger);
    if (!world_actor(&game->world, id) || game_event(game, id)->kind == EVENT_STAND_IN) {
        return;
    }
    TreeNode event = tree_event(debuggee_of(debugger), id);
    int32_t position = rows->count;
    rows_add(debugger, rows, &event, debugger_event_key(debugger, id, arena), arena);
    VariableRow *row = &rows->items[position];
    row->value = row->name;
    row->name = name;
    row->title = "";
}

VariableRows debugger_locals(Debugger *debugger, int64_t script, int32_t call, Arena *arena) {
    const Debuggee *debuggee = debuggee_of(debugger);
    const Fiber *fiber = script_find(debuggee->game, script);
    VariableRows rows = {0};
    if (!fiber) {
        return rows;
    }
    int32_t function = fiber->function;
    if (fiber->thread.at) {
        TreeNode event = tree_event(debuggee, fiber->owner);
        TreeNode running = tree_script(debuggee, &event, fiber);
        TreeNode node = call_node(debuggee, &running, call);
        const char *key =
            key_below(debugger_event_key(debugger, fiber->owner, arena), running.step, arena);
        function = node.call.site->function;
        rows = rows_below(debugger, &node, key_below(key, node.step, arena), arena);
    }
    add_self(debugger, &rows, fiber->owner, function, arena);
    add_actor(debugger, &rows, "this", fiber->owner, arena);
    add_actor(debugger, &rows, "other", fiber->other, arena);
    return rows;
}

// Whether the line lies between the first and the last of the function's commands.
static bool is_within(const Program *program, int32_t number, SourceLine line) {
    const Function *function = &program->functions.items[number];
    bool starts_before = false;
    bool ends_after = false;
    for (int32_t i = 0; i < function->code_count; i++) {
        Span span = program->sites.items[function->code[i].site].span;
        if (span.file && strcmp(span.file->path, line.path) == 0) {
            starts_before |= span_line(span) <= line.line;
            ends_after |= span_line(span) >= line.line;
        }
    }
    return starts_before && ends_after;
}

static EvalContext context_of(const Debuggee *debuggee, const Fiber *fiber, int32_t call,
                              SourceLine line) {
    const Program *program = &debuggee->game->content->program;
    if (fiber && fiber->thread.at) {
        TreeNode script = {{TREE_SCRIPT, ""}, .event = fiber->owner, .fiber = fiber};
        CallFrame frame = call_node(debuggee, &script, call).call;
        if (is_within(program, frame.site->function, line)) {
            return (EvalContext){fiber->owner, frame};
        }
    } else if (fiber && is_within(program, fiber->function, line)) {
        return eval_context_of_event(debuggee->game, fiber->owner);
    }
    return eval_context_of_event(debuggee->game, NO_ACTOR);
}

const char *debugger_value_at(Debugger *debugger, int64_t script, int32_t call, SourceLine line,
                              uint32_t offset, Arena *arena) {
    const Debuggee *debuggee = debuggee_of(debugger);
    Game *game = debuggee->game;
    SourceRows source = debugger_source(debugger, line, 1, arena);
    const char *text = source.count > 0 ? source.items[0].text : "";
    NameChain chain = name_chain_at(text, offset);
    if (chain.last == chain.end || lex(text, chain.end).kind == LEX_COLON) {
        return "";
    }
    const char *name = arena_slice(arena, text + chain.start, chain.end - chain.start);
    Fiber *fiber = (Fiber *)script_find(game, script);
    EvalContext context = context_of(debuggee, fiber, call, line);
    bool is_in_script = context.event != game->events.outsider;
    CompiledQuery compiled = eval_compile_reading(debuggee, context, name, TYPE(TYPE_VOID));
    const char *head = arena_slice(arena, name, strcspn(name, "."));
    bool needs_script =
        word_find((const char *const[]){"this", "other", "side", NULL}, head) != NOT_FOUND;
    if (compiled.problem || type_is(compiled.query.type, TYPE_VOID) ||
        (needs_script && !is_in_script)) {
        return "";
    }

    // `other` and `side` are those of the running script, so this one stands in as that.
    int32_t running_count = game->scheduler.running.count;
    if (is_in_script) {
        ARRAY_PUSH(&game->scheduler.running, fiber);
    }
    Buffer shown = {0};
    Value value;
    if (eval_peek(debuggee, context, compiled.query, &value, NULL)) {
        buffer_format(&shown, "%s = ", name);
        value_show(game, compiled.query.type, value, VALUE_SHOWN_BYTES, &shown);
        value_release(game, compiled.query.type, value);
    }
    game->scheduler.running.count = running_count;
    return arena_take(arena, &shown);
}
