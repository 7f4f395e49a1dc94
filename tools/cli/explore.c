// wolfling explore
#include "engine/sdl/decoders.h"
#include "engine/text/tr.h"
#include "tools/cli/commands.h"
#include "tools/cli/explore_report.h"
#include "tools/debug/record.h"
#include "tools/explore/crew.h"
#include "tools/explore/unreached.h"
#include "tools/host/console.h"
#include "tools/host/input_file.h"

#include <signal.h>

enum { USUAL_SECONDS = 60, USUAL_MEGABYTES = 512, SHOW_EVERY_SECONDS = 5 };

typedef struct {
    Report report;
    double most_seconds;
    bool stops_at_goal;
    int64_t began_ns; // Of processor time.
    int64_t shown_ns; // On the wall clock.
    bool has_shown_goal;
} Progress;

static atomic_bool is_interrupted;

// A second interrupt ends the program at once.
static void interrupt(int number) {
    is_interrupted = true;
    signal(number, SIG_DFL);
}

static double seconds_spent(const Progress *progress) {
    return (double)(process_busy_nanoseconds() - progress->began_ns) / 1e9;
}

static void show_progress(Progress *progress, const Exploration *so_far) {
    const Content *content = progress->report.project->content;
    Tally maps = tally_maps(content, &so_far->knowledge);
    Tally lines = tally_lines(content, &so_far->knowledge);
    Buffer line = {0};
    buffer_format(&line, tr("%.0f s: maps %d of %d, commands %d of %d, things to look at %d"),
                  seconds_spent(progress), maps.reached, maps.count, lines.reached, lines.count,
                  so_far->findings.count);
    buffer_add_text(&line, so_far->has_won ? tr(", goal reached") : "");
    console_line(stderr, line.bytes);
    buffer_free(&line);
    progress->shown_ns = clock_nanoseconds();
    progress->has_shown_goal = so_far->has_won;
}

static bool goes_on(void *context, const Exploration *so_far) {
    Progress *progress = context;
    double seconds = seconds_spent(progress);
    if (so_far->has_won && !progress->has_shown_goal) {
        progress->report.goal_seconds = seconds;
        show_progress(progress, so_far);
    } else if (clock_nanoseconds() - progress->shown_ns >
               SHOW_EVERY_SECONDS * INT64_C(1000000000)) {
        show_progress(progress, so_far);
    }
    bool will_polish = so_far->has_won || so_far->findings.count > 0;
    return !is_interrupted && !(progress->stops_at_goal && so_far->has_won) &&
           seconds * (100 + (will_polish ? 2 * POLISH_PERCENT : 0)) / 100 < progress->most_seconds;
}

static Status compile_goal(Project *project, const char *text, int32_t *goal) {
    Diagnostics problems = {0};
    Query query;
    QueryScope scope = {.wanted = TYPE(TYPE_BOOL)};
    bool is_sound =
        compile_expression_query(project->compiler, "--goal", text, &scope, &problems, &query);
    if (is_sound && !query.only_reads) {
        is_sound = diag_error(&problems, "goal-changes", (Span){0},
                              "`--goal` may only read the game, and may call no common");
        diag_note(&problems, "have the ending set a variable, and give that as the goal");
    }
    project_print_problems(project, &problems);
    diag_free(&problems);
    *goal = query.function;
    return is_sound ? STATUS_OK : STATUS_WRONG_CALL;
}

static Status read_opening(const Call *call, const Content *content, InputLog *opening) {
    const char *path = call_text(call, "--input");
    Diagnostics problems = {0};
    bool is_read = !path || input_file_read(opening, path, content, &problems);
    project_print_problems(&(Project){0}, &problems);
    diag_free(&problems);
    if (opening->frames == 0) {
        input_log_add(opening, (Input){0}); // A test can press nothing in the first frame.
    }
    opening->seed = call_number(call, "--seed", opening->seed);
    return is_read ? STATUS_OK : STATUS_FAULT;
}

static Status keep_test(const Call *call, const Content *content, InputLog input, uint64_t seed) {
    Buffer checks = {0};
    Buffer answer = {0};
    record_add_check(&checks, "wait_until", call_text(call, "--goal"));
    input.has_mouse_in_dialog = true;
    RecordedPlay play = {call->operands.items[0],
                         &sdl_decoders,
                         content,
                         &input,
                         input.frames,
                         seed,
                         tr("A way to the goal that `wolfling explore` found."),
                         checks.bytes};
    bool is_written = record_as_test(&play, &answer);
    Buffer news = {0};
    buffer_format(&news, is_written ? tr("Recorded a test: `%s`") : "%s", answer.bytes);
    console_line(stderr, news.bytes);
    buffer_free(&news);
    buffer_free(&checks);
    buffer_free(&answer);
    return is_written ? STATUS_OK : STATUS_FAULT;
}

static Status search(const Call *call, Project *project, const InputLog *opening, int32_t goal) {
    const char *folder = call_find(call, "-o") ? call_text(call, "-o") : "explored";
    DiskError error = disk_make_folders(folder);
    if (error != DISK_OK) {
        return console_error("cannot make the folder `%s`: %s", folder, disk_error_text(error));
    }
    Subject subject;
    Exploration exploration;
    subject_init(&subject, project->content, opening, goal);
    uint64_t usual_seconds = call_find(call, "--frames") ? INT32_MAX : USUAL_SECONDS;
    Progress progress = {
        {project, &subject, &exploration, call->operands.items[0], folder,
         call_text(call, "--input"), .is_json = call_find(call, "--json") != NULL},
        (double)call_number(call, "--seconds", usual_seconds),
        call_find(call, "--until-goal") != NULL,
        process_busy_nanoseconds(),
        clock_nanoseconds(),
    };
    SearchLimits limits = {(int64_t)call_number(call, "--frames", INT64_MAX),
                           (size_t)call_number(call, "--memory", USUAL_MEGABYTES) * 1000 * 1000,
                           (int32_t)call_number(call, "--threads", 0), goes_on, &progress};
    signal(SIGINT, interrupt);
    explore(&subject, limits, &exploration);
    progress.report.seconds = seconds_spent(&progress);
    progress.report.was_interrupted = is_interrupted;
    Status status = report_give(&progress.report);
    if (exploration.has_won && call_find(call, "--keep-test") &&
        keep_test(call, project->content, exploration.goal_input, opening->seed) != STATUS_OK) {
        status = STATUS_FAULT;
    }
    exploration_free(&exploration);
    subject_free(&subject);
    return status;
}

static Status explore_game(const Call *call) {
    if ((call_find(call, "--until-goal") || call_find(call, "--keep-test")) &&
        !call_find(call, "--goal")) {
        return refuse_call(call->title, NULL, "`--until-goal` and `--keep-test` go with `--goal`");
    }
    Project project;
    InputLog opening = {0};
    int32_t goal = NO_FUNCTION;
    Status status = project_open_with(
        &project, call->operands.items[0],
        (CompileOptions){.for_debugging = true, .for_exploring = true, .keeps_index = true});
    project_print_problems(&project, &project.problems);
    if (status == STATUS_OK && call_find(call, "--goal")) {
        status = compile_goal(&project, call_text(call, "--goal"), &goal);
    }
    status = status == STATUS_OK ? read_opening(call, project.content, &opening) : status;
    status = status == STATUS_OK ? search(call, &project, &opening, goal) : status;
    input_log_free(&opening);
    project_close(&project);
    return status;
}

static const Option options[] = {
    {"--seconds", OPTION_NUMBER, "N", "Spend this much processor time. By default 60.", .low = 1,
     .high = INT32_MAX},
    {"--goal", OPTION_TEXT, "EXPR",
     "What it means to have finished. Without one, dead ends are not looked for."},
    {"--until-goal", OPTION_FLAG, NULL, "Stop as soon as the goal is reached."},
    {"--keep-test", OPTION_FLAG, NULL, "Add the way to the goal to the game's tests."},
    {"--input", OPTION_FILE, "FILE", "Play this input file first, and explore from its end."},
    {"--seed", OPTION_NUMBER, "N",
     "Seed the game and the search. By default, the input file's, or 0.", .high = UINT64_MAX},
    {"-o", OPTION_FOLDER, "DIR",
     "Where the input files and the pictures go. By default `explored`."},
    {"--json", OPTION_FLAG, NULL, "Print the report as JSON."},
    {"--frames", OPTION_NUMBER, "N",
     "Stop after about this many frames, at the same step on every machine.", .low = 1,
     .high = INT64_MAX},
    {"--memory", OPTION_NUMBER, "MB", "Keep the states within this many megabytes. By default 512.",
     .low = 8, .high = 1000000},
    {"--threads", OPTION_NUMBER, "N", "Use this many processors. By default all, up to 8.",
     .low = 1, .high = CREW_MAX_COUNT},
    {0},
};

const Command explore_command = {
    .name = "explore",
    .operands = "GAME",
    .summary = "Play a game by itself, and find errors, freezes and dead ends.",
    .least_operands = 1,
    .most_operands = 1,
    .options = options,
    .run = explore_game,
};
