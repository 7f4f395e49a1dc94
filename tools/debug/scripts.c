#include "tools/debug/scripts.h"

#include "engine/text/tr.h"
#include "engine/text/utf8.h"
#include "tools/debug/core/show.h"
#include "tools/debug/parts.h"

#include <inttypes.h>
#include <string.h>

static int32_t count_scripts(const Game *game) {
    return game->scheduler.all.count + game->scheduler.newcomers.count;
}

static const Fiber *script_at(const Game *game, int32_t position) {
    const Scheduler *scheduler = &game->scheduler;
    return position < scheduler->all.count
               ? scheduler->all.items[position]
               : scheduler->newcomers.items[position - scheduler->all.count];
}

static int32_t position_of(const Game *game, int64_t script) {
    for (int32_t i = 0; script != NOT_FOUND && i < count_scripts(game); i++) {
        if (script_at(game, i)->serial == script) {
            return script_at(game, i)->wait == WAIT_FOREVER ? NOT_FOUND : i;
        }
    }
    return NOT_FOUND;
}

const Fiber *script_find(const Game *game, int64_t script) {
    int32_t position = position_of(game, script);
    return position == NOT_FOUND ? NULL : script_at(game, position);
}

int32_t debugger_script_count(Debugger *debugger) {
    return count_scripts(debugger_game(debugger));
}

int32_t debugger_script_position(Debugger *debugger, int64_t script) {
    return position_of(debugger_game(debugger), script);
}

// The instruction that a script is at; before it has begun, its first command.
static const Instruction *place_of(const Game *game, const Fiber *fiber) {
    const Function *function = &game->content->program.functions.items[fiber->function];
    for (int32_t i = 0; !fiber->thread.at && i < function->code_count; i++) {
        if (opens_command(&function->code[i])) {
            return &function->code[i];
        }
    }
    return fiber->thread.at ? fiber->thread.at : function->code;
}

SourceLine script_line(const Debuggee *debuggee, const Fiber *fiber, Arena *arena) {
    return build_line(debuggee->build, place_of(debuggee->game, fiber)->site, arena);
}

const char *trigger_word(const Game *game, const Fiber *fiber, Arena *arena) {
    if (fiber->trigger >= TRIGGER_STARTED) {
        return fiber->trigger == TRIGGER_STARTED ? tr_in("trigger", "started")
                                                 : tr_in("trigger", "typed");
    }
    const PageScript *script = blueprint_find_script(game_event(game, fiber->owner)->blueprint,
                                                     fiber->function, &(int32_t){0});
    return script && *script->name
               ? arena_format(arena, "%s.%s", trigger_names[fiber->trigger], script->name)
               : trigger_names[fiber->trigger];
}

// The source text of the `wait_until` condition that the script is waiting on, or NULL.
static const char *awaited_condition(const Game *game, const Fiber *fiber, Arena *arena) {
    static const char key[] = "wait_until:";
    Span span = game->content->program.sites.items[fiber->thread.at->site].span;
    const char *text = span.file ? span.file->text + span.offset : "";
    if (strncmp(text, key, strlen(key)) != 0) {
        return NULL;
    }
    text += strlen(key);
    text += strspn(text, " ");
    return arena_slice(arena, text, strcspn(text, "\n}"));
}

static const char *sleep_text(const Game *game, const Fiber *fiber, Arena *arena) {
    int64_t frames = fiber->wake_frame - game->frame;
    if (!fiber->thread.at) {
        return fiber->trigger == TRIGGER_PARALLEL ? tr("runs again from its top")
                                                  : tr("is about to start");
    }
    const char *condition = awaited_condition(game, fiber, arena);
    if (condition) {
        return arena_format(arena, tr("waits until `%s`"), condition);
    }
    if (frames <= 0) {
        return tr("waits for its turn");
    }
    return frames == 1 ? tr("waits for the next frame")
                       : arena_format(arena,
                                      tr_count("waits %" PRId64 " more frame",
                                               "waits %" PRId64 " more frames", frames),
                                      frames);
}

static const char *answer_text(const Game *game) {
    static const char *const texts[] = {
        [DIALOG_NONE] = TR_LATER("waits for a key"),
        [DIALOG_MESSAGE] = TR_LATER("waits for its message to be closed"),
        [DIALOG_CHOICE] = TR_LATER("waits for a choice"),
        [DIALOG_NAME] = TR_LATER("waits for a name"),
        [DIALOG_NUMBER] = TR_LATER("waits for a number"),
    };
    return tr(texts[game->stage.dialog.open]);
}

const char *script_waits(const Game *game, const Fiber *fiber, Arena *arena) {
    const Scheduler *scheduler = &game->scheduler;
    for (int32_t i = 0; i < scheduler->running.count; i++) {
        if (scheduler->running.items[i] == fiber) {
            return fiber == game_fiber(game) ? tr("is running")
                                             : tr("waits for the script that it started");
        }
    }
    if (fiber->wait != WAIT_FOREVER && fiber_is_held_still(game, fiber)) {
        return tr("is held still by a `pause`");
    }
    switch ((Wait)fiber->wait) {
    case WAIT_TELEPORT:
        return tr("waits for its teleport");
    case WAIT_FOREGROUND:
        return tr("waits for the foreground");
    case WAIT_SPEAKER:
        return tr("waits for the message window");
    case WAIT_ANSWER:
        return answer_text(game);
    case WAIT_ROUTE:
        return world_actor(&game->world, fiber->subject)
                   ? arena_format(arena, tr("waits for the route of `%s`"),
                                  event_name(game_event(game, fiber->subject)))
                   : tr("waits for a route");
    case WAIT_FOREVER:
        return tr("has ended");
    default:
        return sleep_text(game, fiber, arena);
    }
}

static const char *function_at(const Game *game, const Instruction *at, Arena *arena) {
    const Program *program = &game->content->program;
    return arena_text(arena,
                      program->functions.items[program->sites.items[at->site].function].name);
}

static ScriptRow row_of(Debugger *debugger, const Fiber *fiber, Arena *arena) {
    const Game *game = debugger_game(debugger);
    uint32_t total = debugger->shown.commands_run;
    Buffer event = {0};
    event_show(game, fiber->owner, &event);
    return (ScriptRow){
        .id = fiber->serial,
        .event_key = debugger_event_key(debugger, fiber->owner, arena),
        .event = arena_take(arena, &event),
        .trigger = trigger_word(game, fiber, arena),
        .function = function_at(game, place_of(game, fiber), arena),
        .waits = script_waits(game, fiber, arena),
        .source = script_line(debuggee_of(debugger), fiber, arena),
        .share = total > fiber->commands_run ? (double)fiber->commands_run / total : total > 0,
        .is_foreground = fiber == game->scheduler.foreground,
        .is_stopped_in = fiber == game_fiber(game),
    };
}

ScriptRows debugger_scripts(Debugger *debugger, int32_t first, int32_t count, Arena *arena) {
    const Game *game = debugger_game(debugger);
    ScriptRows rows = {0};
    for (int32_t i = first; i >= 0 && i < count_scripts(game) && i - first < count; i++) {
        ARRAY_PUSH_IN(arena, &rows, row_of(debugger, script_at(game, i), arena));
    }
    return rows;
}

CallRows debugger_calls(Debugger *debugger, int64_t script, Arena *arena) {
    const Debuggee *debuggee = debuggee_of(debugger);
    const Program *program = &debuggee->game->content->program;
    const Fiber *fiber = script_find(debuggee->game, script);
    CallRows rows = {0};
    if (!fiber) {
        return rows;
    }
    CallFrame frame = thread_innermost_call(&fiber->thread, program);
    do {
        const Instruction *at = frame.site ? frame.at : place_of(debuggee->game, fiber);
        CallRow row = {function_at(debuggee->game, at, arena),
                       build_line(debuggee->build, at->site, arena)};
        ARRAY_PUSH_IN(arena, &rows, row);
        frame = frame.site ? thread_outer_call(&fiber->thread, program, frame) : frame;
    } while (frame.site);
    return rows;
}

SourcePaths debugger_source_paths(Debugger *debugger, Arena *arena) {
    const Build *build = debuggee_of(debugger)->build;
    SourcePaths paths = {0};
    for (int32_t i = 0; i < build->listings.count; i++) {
        ARRAY_PUSH_IN(arena, &paths, arena_text(arena, build->listings.items[i].file->path));
    }
    return paths;
}

int32_t debugger_source_line_count(Debugger *debugger, const char *path) {
    const Listing *listing = build_listing(debuggee_of(debugger)->build, path);
    if (!listing) {
        return 0;
    }
    const SourceFile *file = listing->file;
    return file->line_count - (file->line_starts[file->line_count - 1] == file->length);
}

SourceRows debugger_source(Debugger *debugger, SourceLine first, int32_t count, Arena *arena) {
    enum { LINE_MAX_BYTES = 8192 };
    const Listing *listing = build_listing(debuggee_of(debugger)->build, first.path);
    int32_t last = debugger_source_line_count(debugger, first.path);
    SourceRows rows = {0};
    for (SourceLine at = first; at.line >= 1 && at.line <= last && rows.count < count; at.line++) {
        Span line = source_file_line(listing->file, at.line);
        Buffer text = {0};
        utf8_add_visible(&text, line.file->text + line.offset,
                         (size_t)int_min(line.length, LINE_MAX_BYTES));
        SourceRow row = {at.line, arena_take(arena, &text), listing->has_command[at.line],
                         breakpoints_have_line(debugger, at)};
        ARRAY_PUSH_IN(arena, &rows, row);
    }
    return rows;
}

bool debugger_is_library_file(Debugger *debugger, const char *path) {
    const Listing *listing = build_listing(debuggee_of(debugger)->build, path);
    return listing && listing->is_library;
}
