// wolfling test
#include "engine/system/disk.h"
#include "engine/text/tr.h"
#include "script/game/faults.h"
#include "tools/cli/commands.h"
#include "tools/host/console.h"
#include "tools/host/output.h"
#include "tools/host/store.h"

#include <inttypes.h>
#include <string.h>

static const Option options[] = {
    {"--record", OPTION_FILE, "FILE", "Write the buttons of one test to an input file."},
    {NULL},
};

static void report_timeout(const Project *project, const Game *game, const Test *test) {
    Diagnostics problems = {0};
    diag_error(&problems, "test-timed-out", fiber_span(game, game->scheduler.test),
               "the test `%s` was still waiting here after %" PRId64 " frames", test->is.name,
               test->timeout_frames);
    if (stage_is_open(&game->stage)) {
        diag_note(&problems, "a message or choice is open: a test answers it with `press: ok`");
    } else {
        diag_note(&problems, "if it needs longer, give it a larger `timeout`");
    }
    if (game->scheduler.test->thread.depth > 0) {
        fault_note_calls(game, &problems, &game->scheduler.test->thread);
    }
    project_print_problems(project, &problems);
    diag_free(&problems);
}

static void report_early_end(const Project *project, const Game *game, const Test *test) {
    Diagnostics problems = {0};
    diag_error(&problems, "quit-in-test", fiber_span(game, game->scheduler.test),
               "the game quit while the test `%s` was waiting here", test->is.name);
    diag_note(&problems, "what follows was never run: make this the test's last command");
    project_print_problems(project, &problems);
    diag_free(&problems);
}

// Counts its own frames, since a restart or a load sets the game's back.
static bool passes(const Project *project, const Test *test, InputLog *log, int64_t *frames) {
    Store store;
    store_init(&store, NULL);
    GameOptions game_options = {.seed = test->seed, .test = test, .storage = &store.storage};
    Game *game = game_new(project->content, game_options);
    project_print_output(project, &game->output, false);

    for (*frames = 0; game->scheduler.test && !game->has_ended && *frames < test->timeout_frames;
         ++*frames) {
        if (log) {
            input_log_add(log, test_hands_input(&game->rig.hands));
        }
        game_step(game, (Input){0});
        if (!output_is_empty(&game->output)) {
            project_print_output(project, &game->output, false);
        }
    }
    const Fiber *script = game->scheduler.test;
    bool has_finished = !script || (game->has_ended && thread_is_at_end(&script->thread));
    if (!has_finished && !game->has_ended) {
        report_timeout(project, game, test);
    } else if (!has_finished && game->error_count == 0) {
        report_early_end(project, game, test);
    }
    bool has_passed = has_finished && game->error_count == 0;
    game_free(game);
    store_free(&store);
    return has_passed;
}

// A failed test is recorded too, so that its failure can be watched.
static bool passes_on_record(const Project *project, const Test *test, const char *path,
                             int64_t *frames) {
    InputLog log = {.seed = test->seed};
    bool has_passed = passes(project, test, &log, frames);
    Buffer text = {0};
    input_log_format(&log, &project->content->buttons, &text);
    Diagnostics problems = {0};
    Status status = output_make_way(path, &problems)
                        ? console_write_file(path, text.bytes, text.length)
                        : STATUS_FAULT;
    project_print_problems(project, &problems);
    diag_free(&problems);
    buffer_free(&text);
    input_log_free(&log);
    return has_passed && status == STATUS_OK;
}

static bool run_test(const Call *call, const Project *project, const Test *test) {
    const char *record = call_text(call, "--record");
    int64_t frames = 0;
    bool has_passed = record ? passes_on_record(project, test, record, &frames)
                             : passes(project, test, NULL, &frames);
    const char *verdict = has_passed ? tr_in("test", "ok  ") : tr_in("test", "FAIL");
    if (console_has_color(stdout)) {
        printf("\033[%sm", has_passed ? "32" : "1;31");
        stream_write(stdout, verdict);
        fputs("\033[0m", stdout);
    } else {
        stream_write(stdout, verdict);
    }
    Buffer rest = {0};
    buffer_add_byte(&rest, ' ');
    buffer_format(&rest, tr_count("%s (%" PRId64 " frame)", "%s (%" PRId64 " frames)", frames),
                  test->is.name, frames);
    console_line(stdout, rest.bytes);
    buffer_free(&rest);
    fflush(stdout);
    return has_passed;
}

static bool is_chosen(const Call *call, const Test *test) {
    for (int32_t i = 1; i < call->operands.count; i++) {
        if (strcmp(call->operands.items[i], test->is.name) == 0) {
            return true;
        }
    }
    return call->operands.count == 1;
}

static Status check_name(const Call *call, const Content *content, const char *name) {
    Suggestion suggestion = {.wrong = name};
    for (int32_t i = 0; i < content->tests.count; i++) {
        if (strcmp(content->tests.items[i].is.name, name) == 0) {
            return STATUS_OK;
        }
        suggest_offer(&suggestion, content->tests.items[i].is.name);
    }
    return refuse_call(call->title, suggestion.best, "no test is named `%s`", name);
}

static Status run_tests(const Call *call, const Project *project) {
    const Content *content = project->content;
    int32_t passed = 0;
    int32_t failed = 0;
    for (int32_t i = 0; i < content->tests.count; i++) {
        if (!is_chosen(call, &content->tests.items[i])) {
            continue;
        }
        if (run_test(call, project, &content->tests.items[i])) {
            passed++;
        } else {
            failed++;
        }
    }
    if (content->tests.count == 0) {
        console_line(stderr, tr("This game has no `tests` yet."));
    }
    console_say("%" PRId32 " passed, %" PRId32 " failed", passed, failed);
    return failed > 0 ? STATUS_FAULT : STATUS_OK;
}

static Status test(const Call *call) {
    if (call_find(call, "--record") && call->operands.count != 2) {
        return refuse_call(call->title, NULL, "`--record` needs the name of one test");
    }
    Project project;
    Status status = project_open_aloud(&project, call->operands.items[0], false);
    for (int32_t i = 1; status == STATUS_OK && i < call->operands.count; i++) {
        status = check_name(call, project.content, call->operands.items[i]);
    }
    if (status == STATUS_OK) {
        status =
            output_check((OutputFile){call_text(call, "--record"), OUTPUT_RECORDING, &project});
    }
    if (status == STATUS_OK) {
        status = run_tests(call, &project);
    }
    project_close(&project);
    return status;
}

const Command test_command = {
    .name = "test",
    .operands = "GAME [NAME...]",
    .summary = "Run a game's tests, or those named.",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .options = options,
    .run = test,
};
