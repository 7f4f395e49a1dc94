#include "tools/debug/record.h"

#include "engine/system/disk.h"
#include "engine/text/tr.h"
#include "engine/text/utf8.h"
#include "script/game/values.h"
#include "tools/debug/core/show.h"
#include "tools/debug/parts.h"
#include "tools/host/store.h"

#include <inttypes.h>
#include <string.h>

enum { USUAL_TIMEOUT_FRAMES = 36000, TEST_MAX_RUNS = 200000 };

void record_frame(InputLog *log, const Game *game, Input input) {
    bool uses_mouse = !point_equals(input.mouse_px, game->buttons.mouse_px) ||
                      (input.held & BUTTON_BIT(BUTTON_CLICK)) != 0;
    log->has_mouse_in_dialog |= uses_mouse && stage_is_open(&game->stage);
    input_log_add(log, input);
}

static bool reads_mouse(const Content *content) {
    for (int32_t i = 0; i < content->program.natives.count; i++) {
        if (strncmp(content->program.natives.items[i].name, "mouse.", strlen("mouse.")) == 0) {
            return true;
        }
    }
    return false;
}

static void write_buttons(const Content *content, ButtonSet held, Buffer *out) {
    const char *comma = "";
    buffer_add_byte(out, '[');
    for (int32_t i = 0; i < content->buttons.names.count; i++) {
        if (held & BUTTON_BIT(i)) {
            buffer_format(out, "%s%s", comma, content->buttons.names.items[i]);
            comma = ", ";
        }
    }
    buffer_add_byte(out, ']');
}

static void write_typed(uint32_t typed, Buffer *out) {
    buffer_add_byte(out, '"');
    if (typed == TYPED_ENTER) {
        buffer_add_text(out, "\\n");
    } else if (typed == '"' || typed == '\\' || unicode_is_control(typed)) {
        buffer_format(out, "\\u%04" PRIX32, typed);
    } else {
        utf8_add(out, typed);
    }
    buffer_add_byte(out, '"');
}

// A run that types is one frame long. `mouse_px` is where the test has left the mouse so far.
static void write_hold(const Content *content, InputRun run, Point *mouse_px, Buffer *out) {
    bool moves_mouse = !point_equals(run.input.mouse_px, *mouse_px);
    if (run.frames == 0) {
        return;
    }
    if (run.input.held == 0 && run.input.typed == 0 && !moves_mouse) {
        buffer_format(out, "      - wait: %" PRId64 "\n", run.frames);
        return;
    }
    if (run.input.typed == 0) {
        buffer_add_text(out, "      - {hold: ");
        write_buttons(content, run.input.held, out);
        buffer_format(out, ", frames: %" PRId64, run.frames);
    } else {
        buffer_add_text(out, "      - {type_text: ");
        write_typed(run.input.typed, out);
        if (run.input.held != 0) {
            buffer_add_text(out, ", holding: ");
            write_buttons(content, run.input.held, out);
        }
    }
    if (moves_mouse) {
        *mouse_px = run.input.mouse_px;
        buffer_format(out, ", at: [%d, %d]", mouse_px->x, mouse_px->y);
    }
    buffer_add_text(out, "}\n");
}

// A test's script first runs at the end of frame 1, so it can press nothing in that frame.
static void write_play(const InputLog *log, const Content *content, int64_t frames, Buffer *out) {
    bool mouse_matters = log->has_mouse_in_dialog || reads_mouse(content);
    Point mouse_px = {0, 0};
    InputRun run = {0};
    int32_t next_command = 0;
    for (int64_t frame = 1; frame <= frames; frame++) {
        while (next_command < log->commands.count &&
               log->commands.items[next_command].frame <= frame) {
            write_hold(content, run, &mouse_px, out);
            run.frames = 0;
            buffer_format(out, "      - %s\n", log->commands.items[next_command++].text);
        }
        if (frame == frames) {
            break;
        }
        Input input = input_log_at(log, frame);
        input.mouse_px = mouse_matters ? input.mouse_px : mouse_px;
        if (input.held != run.input.held || !point_equals(input.mouse_px, run.input.mouse_px) ||
            input.typed != 0 || run.input.typed != 0) {
            write_hold(content, run, &mouse_px, out);
            run = (InputRun){input};
        }
        run.frames++;
    }
    write_hold(content, run, &mouse_px, out);
}

void record_add_check(Buffer *checks, const char *command, const char *condition) {
    buffer_add_text(checks, "      - ");
    command_write(command, condition, checks);
    buffer_add_byte(checks, '\n');
}

static void write_assert(const Debuggee *debuggee, WatchedValue *watched, Buffer *out) {
    Buffer condition = {0};
    Value value;
    bool is_compound =
        watched->key_path.expression && strpbrk(watched->key_path.expression, " =<>");
    buffer_add_text(&condition, is_compound ? "(" : "");
    if (key_path_write_source(&watched->key_path, &condition) &&
        watched_read(watched, debuggee, &value, NULL)) {
        buffer_add_text(&condition, is_compound ? ") == " : " == ");
        value_write_source(debuggee->game, watched->type, value, &condition);
        value_release(debuggee->game, watched->type, value);
        record_add_check(out, "assert", condition.bytes);
    } else {
        buffer_add_text(out, "      # ");
        buffer_format(out, tr("A test cannot reach %s."), watched->name);
        buffer_add_byte(out, '\n');
    }
    buffer_free(&condition);
}

static void write_test(const RecordedPlay *play, const char *name, Buffer *out) {
    buffer_format(out, "# %s\ntests:\n  %s:\n    seed: %" PRIu64 "\n", play->comment, name,
                  play->seed);
    if (play->frames + 1 >= USUAL_TIMEOUT_FRAMES) {
        buffer_format(out, "    timeout: %" PRId64 "\n", play->frames + 2);
    }
    buffer_add_text(out, "    do:\n");
    write_play(play->log, play->content, play->frames, out);
    buffer_add_text(out, play->checks);
}

static bool passes(const Content *content, const Test *test, Buffer *why) {
    Store store;
    store_init(&store, NULL);
    Game *game = game_new(content, (GameOptions){test->seed, test, &store.storage});
    for (int64_t frame = 0; frame < test->timeout_frames && game->scheduler.test &&
                            !game->has_ended && game->error_count == 0;
         frame++) {
        game_step(game, (Input){0});
    }
    bool has_passed = game->error_count == 0 && !game->scheduler.test;
    if (game->error_count > 0) {
        problems_summarise(&game->output.problems, 0, why);
    } else if (!has_passed) {
        buffer_add_text(why, tr("the game ends before the test does"));
    }
    game_free(game);
    store_free(&store);
    return has_passed;
}

static const Test *find_test(const Content *content, const char *name) {
    for (int32_t i = 0; i < content->tests.count; i++) {
        if (strcmp(content->tests.items[i].is.name, name) == 0) {
            return &content->tests.items[i];
        }
    }
    return NULL;
}

static bool try_out(const RecordedPlay *play, const char *name, const char *path,
                    const Buffer *text, Buffer *why) {
    Diagnostics problems = {0};
    Files *files = files_open(play->path, &problems);
    Compiler *compiler = NULL;
    if (files) {
        files_add(files, path, text->bytes, text->length);
        compiler = compile_game(files, (CompileOptions){play->decoders}, &problems);
    }
    const Content *content = compiler ? compiled_content(compiler) : NULL;
    Buffer reason = {0};
    bool has_passed = content && passes(content, find_test(content, name), &reason);
    if (!content) {
        problems_summarise(&problems, 0, &reason);
    }
    if (!has_passed) {
        buffer_format(why, tr("played again from a new game with no saves, it fails: %s"),
                      buffer_text(&reason));
    }
    buffer_free(&reason);
    diag_free(&problems);
    compiler_free(compiler);
    files_close(files);
    return has_passed;
}

// The game may have been named by its main file.
static const char *folder_of(const char *path, Arena *arena) {
    static const char main_file[] = "game.yaml";
    size_t length = strlen(path);
    if (disk_info(path).kind == DISK_FOLDER) {
        return path;
    }
    if (length < strlen(main_file) || strcmp(path + length - strlen(main_file), main_file) != 0) {
        return NULL;
    }
    return arena_format(arena, "%.*s.", (int)(length - strlen(main_file)), path);
}

static const char *obstacle(const RecordedPlay *play, const char *folder) {
    if (!folder) {
        return tr("a packed game has no folder to write to");
    }
    if (!input_log_has_start(play->log) || play->log->runs.count > TEST_MAX_RUNS) {
        return tr("the play is too long for a test");
    }
    return play->frames < 2 ? tr("nothing has been played yet") : NULL;
}

static bool record(const RecordedPlay *play, const char *folder, Arena *arena, Buffer *answer) {
    const Content *content = play->content;
    const char *name = NULL;
    const char *path = NULL;
    const char *disk_path = NULL;
    int number = 0;
    do {
        name = arena_format(arena, "play_%d", ++number);
        path = arena_format(arena, "tests/%s.yaml", name);
        disk_path = arena_format(arena, "%s/%s", folder, path);
    } while (disk_info(disk_path).kind != DISK_NOTHING || find_test(content, name));

    Buffer text = {0};
    write_test(play, name, &text);
    bool is_written = try_out(play, name, path, &text, answer);
    if (is_written) {
        DiskError error = disk_make_folders(arena_format(arena, "%s/tests", folder));
        error = error == DISK_OK ? disk_write(disk_path, text.bytes, text.length) : error;
        is_written = error == DISK_OK;
        buffer_add_text(answer, is_written ? path : disk_error_text(error));
    }
    buffer_free(&text);
    return is_written;
}

bool record_as_test(const RecordedPlay *play, Buffer *answer) {
    Arena arena = {0};
    Buffer said = {0};
    const char *folder = folder_of(play->path, &arena);
    const char *reason = obstacle(play, folder);
    bool is_written = !reason && record(play, folder, &arena, &said);
    if (is_written) {
        buffer_add_text(answer, buffer_text(&said));
    } else {
        buffer_format(answer, tr("No test was written: %s"), reason ? reason : buffer_text(&said));
    }
    buffer_free(&said);
    arena_free(&arena);
    return is_written;
}

bool debugger_record_test(Debugger *debugger, Buffer *answer) {
    const DebugOptions *options = &debugger->options;
    Buffer checks = {0};
    bool is_written = false;
    if (debugger_is_mid_frame(debugger)) {
        buffer_format(answer, tr("No test was written: %s"),
                      tr("the game is stopped in the middle of a frame: finish that first"));
    } else {
        for (int32_t i = 0; i < debugger->pins.count; i++) {
            write_assert(debuggee_of(debugger), debugger->pins.items[i].watched, &checks);
        }
        RecordedPlay play = {options->path,
                             options->decoders,
                             debugger->reloader.newest->content,
                             options->input_log,
                             debugger->timeline.frames_before + debugger->shown.tick,
                             options->seed,
                             tr("Recorded in the watch window."),
                             buffer_text(&checks)};
        is_written = record_as_test(&play, answer);
    }
    Buffer news = {0};
    buffer_format(&news, is_written ? tr("Recorded %s") : "%s", buffer_text(answer));
    log_add(debugger, is_written ? LOG_INFO : LOG_ERROR, news.bytes, (Span){0});
    buffer_free(&news);
    debugger->reloader.is_quiet |= is_written;
    buffer_free(&checks);
    return is_written;
}
