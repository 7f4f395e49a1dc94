// Edits and the console: all that changes a game from outside goes through here.
#include "tools/debug/parts.h"

#include "engine/text/utf8.h"
#include "script/compile/check/lexer.h"
#include "script/game/values.h"
#include "tools/debug/core/names.h"
#include "tools/debug/core/show.h"

#include <string.h>

const char *debugger_edit_text(Debugger *debugger, const char *key, Arena *arena) {
    WatchedValue *watched = watched_new(key);
    Buffer text = {0};
    Value value;
    if (watched_read(watched, debuggee_of(debugger), &value, NULL)) {
        value_write_source(debugger_game(debugger), watched->type, value, &text);
        value_release(debugger_game(debugger), watched->type, value);
    }
    watched_free(watched);
    return arena_take(arena, &text);
}

// A command can fail half way, so it is first tried on a replay of the game.
static bool dry_run(Debugger *debugger, const Action *action, Buffer *why) {
    const Playhead *shown = &debugger->shown;
    Playhead trial;
    playhead_init(&trial, &debugger->timeline, debugger->options.seed);
    Buffer answer = {0};
    bool is_sound = true;
    if (playhead_open(&trial, shown->segment)) {
        playhead_replay(&trial, shown->tick);
        playhead_catch_up(&trial, shown);
        game_clear_output(trial.debuggee.game);
        is_sound = action_do(action, &trial.debuggee, &answer);
    }
    if (!is_sound) {
        buffer_add_text(why, buffer_text(&answer));
    }
    buffer_free(&answer);
    playhead_free(&trial);
    return is_sound;
}

// Logs the action as the command that a recorded test would run in its place, if there is one.
static void add_to_input_log(Debugger *debugger, const Action *action) {
    Arena arena = {0};
    Buffer assignment = {0};
    Buffer command = {0};
    KeyPath key_path = key_path_of(action->key, &arena);
    bool is_of_setting = action->kind == ACTION_RESET && action->text[0] != '\0';
    if (action->kind == ACTION_COMMAND) {
        buffer_add_text(&command, action->text);
    } else if (action->kind == ACTION_EXPRESSION) {
        command_write("call", action->text, &command);
    } else if (!is_of_setting && key_path_write_source(&key_path, &assignment)) {
        buffer_format(&assignment, " = %s",
                      action->kind == ACTION_EDIT
                          ? action->text
                          : debugger_edit_text(debugger, action->key, &arena));
        command_write("set", assignment.bytes, &command);
    }
    if (command.length > 0) {
        input_log_add_command(debugger->options.input_log, command.bytes);
    }
    buffer_free(&assignment);
    buffer_free(&command);
    arena_free(&arena);
}

bool debugger_carry_out(Debugger *debugger, Action action, Buffer *answer) {
    Playhead *shown = &debugger->shown;
    action.tick = shown->tick;
    action.step = shown->step;
    if (!action_is_edit(&action) && !dry_run(debugger, &action, answer)) {
        return false;
    }
    if (!shown->is_mid_frame) {
        log_clear_output(debugger);
    }
    debugger->is_acting = true;
    bool is_done = action_do(&action, &shown->debuggee, answer);
    debugger->is_acting = false;
    if (!is_done && action_is_edit(&action)) {
        return false;
    }
    if (!shown->is_mid_frame) {
        sound_cues_append(&debugger->cues, &shown->debuggee.game->output.cues);
    }
    bool was_rewound = debugger->is_rewound;
    rewind_forget_later(debugger);
    timeline_add_action(&debugger->timeline, action);
    shown->actions_done++;
    add_to_input_log(debugger, &action);
    if (was_rewound) {
        debugger_follow(debugger, debugger_followed(debugger));
    }
    shown->observer(shown->observer_context, shown, MOMENT_ACTION, action_cause(&action));
    pins_sample(debugger);
    log_take_output(debugger);
    return true;
}

bool debugger_edit(Debugger *debugger, const char *key, const char *expression, Buffer *why) {
    Buffer answer = {0};
    bool is_done = debugger_carry_out(debugger, (Action){ACTION_EDIT, key, expression}, &answer);
    buffer_add_text(why, is_done ? "" : buffer_text(&answer));
    buffer_free(&answer);
    return is_done;
}

static bool is_assigning(Lexeme lexeme) {
    return lexeme.kind >= LEX_PLUS_ASSIGN && lexeme.kind <= LEX_ASSIGN;
}

// Whether there is an `=` or a `+=` outside any brackets.
static bool is_assignment(const char *text) {
    int32_t depth = 0;
    for (Lexeme next = lex(text, 0); next.kind != LEX_END; next = lex(text, next.end)) {
        depth += next.kind == LEX_OPEN_PARENTHESIS || next.kind == LEX_OPEN_BRACKET;
        depth -= next.kind == LEX_CLOSE_PARENTHESIS || next.kind == LEX_CLOSE_BRACKET;
        if (depth == 0 && is_assigning(next)) {
            return true;
        }
    }
    return false;
}

// For the signs of YAML, which have no kind of their own in an expression.
static bool is_sign(const char *text, Lexeme lexeme, uint32_t sign) {
    const char *at = text + lexeme.start;
    return unicode_narrow(utf8_next(&at)) == sign;
}

// Whether the text is a command in YAML, or a list of them, and not an expression.
static bool is_command(const Debuggee *debuggee, EvalContext context, const char *text) {
    Lexeme first = lex(text, 0);
    if (first.kind == LEX_OPEN_BRACKET || first.kind == LEX_MINUS) {
        first = lex(text, first.end);
    }
    Lexeme second = lex(text, first.end);
    if (is_sign(text, first, '{') || is_sign(text, second, ':')) {
        return true;
    }
    if (second.kind != LEX_END && second.kind != LEX_COMMA && second.kind != LEX_CLOSE_BRACKET) {
        return false;
    }
    Buffer word = {0};
    buffer_add(&word, text + first.start, first.end - first.start);
    bool names_command = build_has_command(debuggee->build, buffer_text(&word));
    buffer_free(&word);

    // A variable may have the name of a command, and is then what the bare word means.
    return names_command &&
           eval_compile(debuggee, context, QUERY_EXPRESSION, text, TYPE(TYPE_VOID)).problem;
}

// Finds the local of the stopped script that `wage += 1` assigns to, and the value as `wage + (1)`.
static bool as_local_edit(const Debuggee *debuggee, EvalContext context, const char *text,
                          Buffer *key, Buffer *value) {
    Lexeme target = lex(text, 0);
    Lexeme sign = lex(text, target.end);
    if (!context.call.site || !is_assigning(sign)) {
        return false;
    }
    Arena arena = {0};
    const char *name = arena_slice(&arena, text + target.start, target.end - target.start);
    TreeNode event = tree_event(debuggee, context.event);
    TreeNode script = tree_script(debuggee, &event, game_fiber(debuggee->game));
    TreeNode call = tree_child_at(debuggee, &script, tree_child_count(debuggee, &script) - 1);
    TreeNode local;
    bool is_local = tree_find(debuggee, &call, (Step){TREE_LOCAL, name}, &(int32_t){0}, &local);
    if (is_local) {
        key_add_event(key, debuggee, context.event);
        key_add_step(key, script.step);
        key_add_step(key, call.step);
        key_add_step(key, local.step);
        if (sign.kind != LEX_ASSIGN) {
            buffer_format(value, "%s %c ", name, "+-*/%"[sign.kind - LEX_PLUS_ASSIGN]);
        }
        buffer_format(value, "(%s)", text + sign.end);
    }
    arena_free(&arena);
    return is_local;
}

static bool run_command(Debugger *debugger, EvalContext context, const char *event,
                        const char *text, Buffer *answer) {
    CompiledQuery compiled =
        eval_compile(debuggee_of(debugger), context, QUERY_COMMAND, text, TYPE(TYPE_VOID));
    buffer_add_text(answer, compiled.problem ? compiled.problem : "");
    return !compiled.problem &&
           debugger_carry_out(debugger, (Action){ACTION_COMMAND, event, text}, answer);
}

static bool assign(Debugger *debugger, EvalContext context, const char *event, const char *text,
                   Buffer *answer) {
    Buffer key = {0};
    Buffer source = {0};
    bool is_done = false;
    if (as_local_edit(debuggee_of(debugger), context, text, &key, &source)) {
        is_done = debugger_edit(debugger, key.bytes, source.bytes, answer);
    } else {
        command_write("set", text, &source);
        is_done = run_command(debugger, context, event, source.bytes, answer);
    }
    buffer_free(&key);
    buffer_free(&source);
    return is_done;
}

static bool work_out(Debugger *debugger, EvalContext context, const char *event, const char *text,
                     Buffer *answer) {
    const Debuggee *debuggee = debuggee_of(debugger);
    CompiledQuery compiled =
        eval_compile(debuggee, context, QUERY_EXPRESSION, text, TYPE(TYPE_VOID));
    if (compiled.problem) {
        buffer_add_text(answer, compiled.problem);
        return false;
    }
    if (!compiled.query.only_reads) {
        return debugger_carry_out(debugger, (Action){ACTION_EXPRESSION, event, text}, answer);
    }
    Value value;
    if (!eval_peek(debuggee, context, compiled.query, &value, answer)) {
        return false;
    }
    value_show(debuggee->game, compiled.query.type, value, VALUE_SHOWN_BYTES, answer);
    value_release(debuggee->game, compiled.query.type, value);
    return true;
}

// Whether the text starts as a call of a common, which may wait or give nothing, unlike an
// expression.
static bool calls_common(const Content *content, const char *text, Arena *arena) {
    Lexeme next = lex(text, 0);
    uint32_t end = 0;
    for (; next.kind == LEX_NAME || next.kind == LEX_DOT; next = lex(text, end)) {
        end = next.end;
    }
    const char *name = arena_slice(arena, text, end);
    for (int32_t i = 0; next.kind == LEX_OPEN_PARENTHESIS && i < content->commons.count; i++) {
        if (strcmp(content->commons.items[i].is.name, name) == 0) {
            return true;
        }
    }
    return false;
}

static bool obey(Debugger *debugger, const char *text, const char *event, Buffer *answer,
                 Arena *arena) {
    const Debuggee *debuggee = debuggee_of(debugger);
    EvalContext context = eval_context_at_pause(debuggee->game, event_of_key(debuggee, event));
    if (is_command(debuggee, context, text)) {
        text += strncmp(text, "- ", 2) == 0 ? 2 : 0; // A recorded test adds a dash of its own.
        return run_command(debugger, context, event,
                           names_spell_out(debuggee, context, QUERY_COMMAND, text, arena), answer);
    }
    text = names_spell_out(debuggee, context, QUERY_EXPRESSION, text, arena);
    if (is_assignment(text)) {
        return assign(debugger, context, event, text, answer);
    }
    if (calls_common(debuggee->game->content, text, arena) &&
        eval_compile(debuggee, context, QUERY_EXPRESSION, text, TYPE(TYPE_VOID)).problem) {
        Buffer call = {0};
        command_write("call", text, &call);
        return run_command(debugger, context, event, arena_take(arena, &call), answer);
    }
    return work_out(debugger, context, event, text, answer);
}

// Leaves out the spaces at both ends, since YAML would take full-width ones for a part of a word.
static const char *trimmed(const char *text, Arena *arena) {
    uint32_t start = lex(text, 0).start;
    uint32_t end = start;
    for (Lexeme next = lex(text, start); next.kind != LEX_END; next = lex(text, end)) {
        end = next.end;
    }
    return arena_slice(arena, text + start, end - start);
}

bool debugger_console(Debugger *debugger, const char *text, const char *event, Buffer *answer) {
    Arena arena = {0};
    Buffer said = {0};
    text = trimmed(text, &arena);
    log_add(debugger, LOG_COMMAND, text, (Span){0});
    bool is_done = obey(debugger, text, event, &said, &arena);
    if (said.length > 0) {
        log_add(debugger, is_done ? LOG_INFO : LOG_ERROR, said.bytes, (Span){0});
    }
    buffer_add_text(answer, buffer_text(&said));
    buffer_free(&said);
    arena_free(&arena);
    return is_done;
}
