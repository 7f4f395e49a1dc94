// Edits and the console: all that changes a game from outside goes through here.
#include "tools/debug/parts.h"

#include "engine/base/utf8.h"
#include "script/game/values.h"
#include "tools/debug/core/show.h"

#include <string.h>

const char *debugger_edit_text(Debugger *debugger, const char *key, Arena *arena) {
    Subject *subject = subject_new(key);
    Buffer text = {0};
    Value value;
    if (subject_read(subject, sight_of(debugger), &value, NULL)) {
        value_write_source(debugger_game(debugger), subject->type, value, &text);
        value_release(debugger_game(debugger), subject->type, value);
    }
    subject_free(subject);
    return arena_take(arena, &text);
}

// A command can fail half way, so it is first tried on a replay of the game.
static bool rehearse(Debugger *debugger, const Deed *deed, Buffer *why) {
    const Playhead *shown = &debugger->shown;
    Playhead trial;
    playhead_init(&trial, &debugger->timeline, debugger->options.seed);
    Buffer answer = {0};
    bool is_sound = true;
    if (playhead_open(&trial, shown->chapter)) {
        playhead_replay(&trial, shown->tick);
        playhead_catch_up(&trial, shown);
        game_clear_output(trial.sight.game);
        is_sound = deed_do(deed, &trial.sight, &answer);
    }
    buffer_add_text(why, is_sound ? "" : buffer_text(&answer));
    buffer_free(&answer);
    playhead_free(&trial);
    return is_sound;
}

static void add_to_diary(Debugger *debugger, const Deed *deed) {
    Arena arena = {0};
    Buffer assignment = {0};
    Buffer command = {0};
    Trail trail = trail_of(deed->key, &arena);
    if (deed->kind == DEED_COMMAND) {
        buffer_add_text(&command, deed->text);
    } else if (deed->kind == DEED_EXPRESSION) {
        command_write("call", deed->text, &command);
    } else if (trail_write_source(&trail, &assignment)) {
        buffer_format(&assignment, " = %s", deed->text);
        command_write("set", assignment.bytes, &command);
    }
    if (command.length > 0) {
        diary_add_command(debugger->options.diary, command.bytes);
    }
    buffer_free(&assignment);
    buffer_free(&command);
    arena_free(&arena);
}

static bool carry_out(Debugger *debugger, Deed deed, Buffer *answer) {
    Playhead *shown = &debugger->shown;
    deed.tick = shown->tick;
    deed.step = shown->step;
    if (deed.kind != DEED_EDIT && !rehearse(debugger, &deed, answer)) {
        return false;
    }
    if (!shown->is_mid_frame) {
        log_clear_output(debugger);
    }
    if (!deed_do(&deed, &shown->sight, answer) && deed.kind == DEED_EDIT) {
        return false;
    }
    if (!shown->is_mid_frame) {
        sound_cues_append(&debugger->cues, &shown->sight.game->output.cues);
    }
    bool was_rewound = debugger->is_rewound;
    rewind_forget_later(debugger);
    timeline_add_deed(&debugger->timeline, deed);
    shown->deeds_done++;
    add_to_diary(debugger, &deed);
    if (was_rewound) {
        debugger_follow(debugger, debugger_followed(debugger));
    }
    shown->observer(shown->observer_context, shown, MOMENT_DEED, deed_cause(&deed));
    pins_sample(debugger);
    log_take_output(debugger);
    return true;
}

bool debugger_edit(Debugger *debugger, const char *key, const char *expression, Buffer *why) {
    Buffer answer = {0};
    bool is_done = carry_out(debugger, (Deed){DEED_EDIT, key, expression}, &answer);
    buffer_add_text(why, is_done ? "" : buffer_text(&answer));
    buffer_free(&answer);
    return is_done;
}

static const char *past_name(const char *text) {
    for (const char *next = text; unicode_is_name_part(utf8_next(&next));) {
        text = next;
    }
    return text;
}

// The `=` of an assignment, outside any text or brackets; or NULL.
static const char *find_assigning(const char *text) {
    int32_t depth = 0;
    for (const char *at = text; *at; at++) {
        if ((*at == '"' || *at == '\'') && strchr(at + 1, *at)) {
            at = strchr(at + 1, *at);
        }
        depth += (*at == '(' || *at == '[') - (*at == ')' || *at == ']');
        if (*at == '=' && depth == 0 && at > text && at[1] != '=' && !strchr("=!<>", at[-1])) {
            return at;
        }
    }
    return NULL;
}

static bool is_yaml(const char *text) {
    static const char *const bare_commands[] = {"erase", "restart", "quit", "reset_keys", NULL};
    const char *end = past_name(text);
    return text[0] == '{' || (text[0] == '[' && strstr(text, ": ")) ||
           (end > text && *end == ':') || word_find(bare_commands, text) != NOT_FOUND;
}

// Finds the local of the stopped script that `wage += 1` assigns to, and the value as `wage + (1)`.
static bool as_local_edit(const Sight *sight, Asker asker, const char *text, Buffer *key,
                          Buffer *value) {
    const char *end = past_name(text);
    const char *sign = end + strspn(end, " ");
    const char *assigning = find_assigning(text);
    if (!asker.call.site || !assigning || assigning > sign + 1) {
        return false;
    }
    Arena arena = {0};
    const char *name = arena_slice(&arena, text, (size_t)(end - text));
    TreeNode event = tree_event(sight, asker.event);
    TreeNode script = tree_script(sight, &event, game_fiber(sight->game));
    TreeNode call = tree_child_at(sight, &script, tree_child_count(sight, &script) - 1);
    TreeNode local;
    bool is_local = tree_find(sight, &call, (Step){TREE_LOCAL, name}, &(int32_t){0}, &local);
    if (is_local) {
        key_add_event(key, sight, asker.event);
        key_add_step(key, script.step);
        key_add_step(key, call.step);
        key_add_step(key, local.step);
        if (assigning > sign) {
            buffer_format(value, "%s %c ", name, *sign);
        }
        buffer_format(value, "(%s)", assigning + 1);
    }
    arena_free(&arena);
    return is_local;
}

static bool run_command(Debugger *debugger, Asker asker, const char *event, const char *text,
                        Buffer *answer) {
    Asked asked = ask_compile(sight_of(debugger), asker, ASK_COMMAND, text, TYPE(TYPE_VOID));
    buffer_add_text(answer, asked.problem ? asked.problem : "");
    return !asked.problem && carry_out(debugger, (Deed){DEED_COMMAND, event, text}, answer);
}

static bool assign(Debugger *debugger, Asker asker, const char *event, const char *text,
                   Buffer *answer) {
    Buffer key = {0};
    Buffer source = {0};
    bool is_done = false;
    if (as_local_edit(sight_of(debugger), asker, text, &key, &source)) {
        is_done = debugger_edit(debugger, key.bytes, source.bytes, answer);
    } else {
        command_write("set", text, &source);
        is_done = run_command(debugger, asker, event, source.bytes, answer);
    }
    buffer_free(&key);
    buffer_free(&source);
    return is_done;
}

static bool work_out(Debugger *debugger, Asker asker, const char *event, const char *text,
                     Buffer *answer) {
    const Sight *sight = sight_of(debugger);
    Asked asked = ask_compile(sight, asker, ASK_EXPRESSION, text, TYPE(TYPE_VOID));
    if (asked.problem) {
        buffer_add_text(answer, asked.problem);
        return false;
    }
    if (!asked.query.only_reads) {
        return carry_out(debugger, (Deed){DEED_EXPRESSION, event, text}, answer);
    }
    Value value;
    if (!ask_peek(sight, asker, asked.query, &value, answer)) {
        return false;
    }
    value_show(sight->game, asked.query.type, value, VALUE_SHOWN_BYTES, answer);
    value_release(sight->game, asked.query.type, value);
    return true;
}

static bool obey(Debugger *debugger, const char *text, const char *event, Buffer *answer) {
    const Sight *sight = sight_of(debugger);
    Asker asker = asker_at_pause(sight->game, event_of_key(sight, event));
    if (is_yaml(text)) {
        return run_command(debugger, asker, event, text, answer);
    }
    return find_assigning(text) ? assign(debugger, asker, event, text, answer)
                                : work_out(debugger, asker, event, text, answer);
}

bool debugger_console(Debugger *debugger, const char *text, const char *event, Buffer *answer) {
    Buffer said = {0};
    text += strspn(text, " ");
    text += strncmp(text, "- ", 2) == 0 && is_yaml(text + 2) ? 2 : 0;
    log_add(debugger, LOG_COMMAND, text, (Span){0});
    bool is_done = obey(debugger, text, event, &said);
    if (said.length > 0) {
        log_add(debugger, is_done ? LOG_INFO : LOG_ERROR, said.bytes, (Span){0});
    }
    buffer_add_text(answer, buffer_text(&said));
    buffer_free(&said);
    return is_done;
}
