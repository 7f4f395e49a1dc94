#include "tools/debug/reload.h"

#include "script/game/save/snapshot.h"
#include "tools/debug/parts.h"

#include <assert.h>
#include <string.h>

enum { LOOK_INTERVAL_NS = 100 * 1000 * 1000 };

// Notes, recordings, saves and editors' spare copies, which may well be kept beside a game.
static bool is_no_part_of_a_game(const char *path) {
    static const char *const endings[] = {".txt", ".md",  ".log", ".save", ".damaged",
                                          ".bak", ".tmp", ".swp", "~",     NULL};
    size_t length = strlen(path);
    for (const char *const *ending = endings; *ending; ending++) {
        if (length >= strlen(*ending) && strcmp(path + length - strlen(*ending), *ending) == 0) {
            return true;
        }
    }
    return false;
}

static uint64_t stamp_of(const Files *files) {
    uint64_t stamp = 0;
    for (int32_t i = 0; files && i < files_count(files); i++) {
        const char *path = files_path(files, i);
        if (!is_no_part_of_a_game(path)) {
            stamp += hash_bytes(files_stamp(files, i), path, strlen(path));
        }
    }
    return stamp;
}

// Lists the files again. If they are not those that were last read, it compiles them as
// `unsettled`.
static void read_changes(Reloader *reloader, const DebugOptions *options) {
    Diagnostics problems = {0};
    files_close(reloader->files);
    reloader->files = files_open(options->path, &problems);
    uint64_t stamp = stamp_of(reloader->files);
    bool is_first = !reloader->last_read;
    if (is_first || stamp != reloader->listed_stamp) {
        build_release(reloader->unsettled);
        CompileOptions compiling = {
            .decoders = options->decoders,
            .forgives_rules = options->forgives_rules,
            .earlier = is_first ? options->earlier : reloader->newest->compiler,
        };
        bool is_new = is_first || stamp != reloader->read_stamp;
        reloader->unsettled = is_new ? build_new(reloader->files, compiling, &problems) : NULL;
    }
    reloader->listed_stamp = stamp;
    diag_free(&problems);
}

// Returns whether it has no errors.
static bool accept_unsettled(Reloader *reloader) {
    assert(reloader->unsettled);
    build_release(reloader->last_read);
    reloader->last_read = reloader->unsettled;
    reloader->unsettled = NULL;
    reloader->read_stamp = reloader->listed_stamp;
    if (!reloader->last_read->content) {
        return false;
    }
    build_release(reloader->newest);
    reloader->newest = build_hold(reloader->last_read);
    return true;
}

bool reloader_open(Reloader *reloader, const DebugOptions *options, Buffer *why) {
    read_changes(reloader, options);
    if (accept_unsettled(reloader)) {
        return true;
    }
    const Diagnostics *problems = &reloader->last_read->problems;
    for (int32_t i = 0; i < problems->list.count; i++) {
        if (problems->list.items[i].severity == SEVERITY_ERROR) {
            buffer_format(why, "%s\n", tr("the game's files have an error"));
            diag_format(&problems->list.items[i], "", false, why);
            break;
        }
    }
    return false;
}

// An editor may write a file in several goes, and one that is empty for a moment is a sound game
// without those variables. So a build counts only once its files have stood still for a look. It is
// compiled during that wait.
static bool have_files_settled(Reloader *reloader, const DebugOptions *options) {
    uint64_t before = reloader->listed_stamp;
    bool is_hurried = reloader->is_hurried;
    reloader->is_hurried = false;
    if (is_hurried || !reloader->files || files_changed(reloader->files)) {
        read_changes(reloader, options);
    }
    return (is_hurried || reloader->listed_stamp == before) && reloader->unsettled;
}

static void refuse_state(Debugger *debugger, const char *reason) {
    Reloader *reloader = &debugger->reloader;
    Diagnostics problems = {0};
    diag_error(&problems, "reload-refused", (Span){0},
               "the running game cannot go on in the new files: %s", reason);
    diag_note(
        &problems,
        "undo that change, give what you renamed a `was`, or close the game and start it again");
    build_release(reloader->last_read);
    reloader->last_read = build_new(NULL, (CompileOptions){0}, &problems);
    build_release(reloader->newest);
    reloader->newest = build_hold(debuggee_of(debugger)->build);
    reloader->news = RELOAD_REFUSED;
}

static void take_up(Debugger *debugger, Game *game) {
    Playhead *shown = &debugger->shown;
    Reloader *reloader = &debugger->reloader;
    Build *former = build_hold(shown->debuggee.build);
    log_clear_output(debugger);
    debugger->cues = (SoundCues){0};
    if (!reloader->is_quiet) {
        game_retry_stopped_scripts(game); // The cure may be in a common, a table or a map.
    }
    playhead_take(shown, game, reloader->newest);
    debugger_leave_build(debugger, former);
    debugger_add_segment(debugger, true);
    shown->observer(shown->observer_context, shown, MOMENT_ACTION,
                    CAUSE_NAMED(TR_LATER("(reload)")));
    if (!reloader->is_quiet) {
        log_add(debugger, LOG_INFO, tr("Reloaded"), (Span){0});
        reloader->news = reloader->last_read == reloader->newest ? RELOAD_DONE : reloader->news;
    }
    reloader->is_quiet = false;
    log_take_output(debugger);

    // Scripts have new ids now, and a step has nothing to follow.
    debugger->pacing.script = NOT_FOUND;
}

// A snapshot would lose what the console has asked the next frame to do.
static bool has_requests(const Game *game) {
    return game->requests.teleport || game->requests.restart || game->requests.quit ||
           game->slots.requests.count > 0;
}

bool debugger_awaits_reload(const Debugger *debugger) {
    return debuggee_of(debugger)->build != debugger->reloader.newest &&
           !debugger->reloader.is_quiet;
}

void reloader_catch_up(Debugger *debugger) {
    Build *newest = debugger->reloader.newest;
    if (debuggee_of(debugger)->build == newest || debugger->is_rewound ||
        debugger_is_mid_frame(debugger) || has_requests(debugger_game(debugger))) {
        return;
    }
    Buffer why = {0};
    always_store(debugger_game(debugger));
    Game *game =
        carry_over(debugger_game(debugger), newest->content, newest, debugger->shown.options, &why);
    if (game) {
        offers_pass_on(debugger, newest);
        take_up(debugger, game);
    } else {
        refuse_state(debugger, buffer_text(&why));
    }
    buffer_free(&why);
}

// What came later is forgotten only for files that the game can go on in.
static void leave_the_past(Debugger *debugger) {
    Buffer state = {0};
    Buffer why = {0};
    if (game_portable_snapshot(debugger_game(debugger), &state, &why) &&
        snapshot_fits(debugger->reloader.newest->content, &state, &why)) {
        rewind_forget_later(debugger);
    } else {
        refuse_state(debugger, buffer_text(&why));
    }
    buffer_free(&state);
    buffer_free(&why);
}

// Files can be taken up only between two frames, at the end of the timeline.
static void make_way(Debugger *debugger) {
    if (debugger->is_rewound) {
        leave_the_past(debugger);
    } else if (debugger_is_mid_frame(debugger) && rewind_to_frame_start(debugger)) {
        debugger_go(debugger, GO_ONE_FRAME, NOT_FOUND);
    }
}

Reload debugger_poll_files(Debugger *debugger, int64_t now_ns) {
    Reloader *reloader = &debugger->reloader;
    if (now_ns >= reloader->next_look_ns || reloader->is_hurried) {
        reloader->next_look_ns = now_ns + LOOK_INTERVAL_NS;
        if (have_files_settled(reloader, &debugger->options)) {
            reloader->news = accept_unsettled(reloader) ? RELOAD_LATER : RELOAD_REFUSED;
            reloader->is_quiet &= reloader->news == RELOAD_LATER;
            reloader->news = reloader->is_quiet ? RELOAD_NOTHING : reloader->news;
            if (reloader->news == RELOAD_LATER) {
                make_way(debugger);
            }
        }
    }
    reloader_catch_up(debugger);
    Reload news = reloader->news;
    reloader->news = RELOAD_NOTHING;
    return news;
}

void debugger_reload_now(Debugger *debugger) {
    debugger->reloader.is_hurried = true;
}

const Compiler *debugger_compiler(const Debugger *debugger, bool is_sound) {
    const Reloader *reloader = &debugger->reloader;
    return (is_sound || !reloader->last_read->compiler ? reloader->newest : reloader->last_read)
        ->compiler;
}

bool debugger_refused_files(const Debugger *debugger) {
    return !debugger->reloader.last_read->content;
}

const Diagnostics *debugger_reload_problems(const Debugger *debugger) {
    return &debugger->reloader.last_read->problems;
}

const Diagnostics *debugger_reload_losses(const Debugger *debugger) {
    return &debuggee_of(debugger)->build->losses;
}

void reloader_free(Reloader *reloader) {
    files_close(reloader->files);
    build_release(reloader->unsettled);
    build_release(reloader->last_read);
    build_release(reloader->newest);
}
