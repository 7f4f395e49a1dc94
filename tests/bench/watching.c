// What the watch window costs, in CPU time: watching GAME FRAMES
// It plays with no buttons, and lays the window out without painting it.
#include "engine/sdl/decoders.h"
#include "tools/debug/history.h"
#include "tools/debug/rewind.h"
#include "tools/host/project.h"
#include "tools/watch/panel.h"

#include <stdio.h>
#include <time.h>

enum { SAMPLE_COUNT = 40 };

typedef struct {
    double started_ms;
    double total_ms;
    double worst_ms;
    int64_t count;
} Timing;

static double cpu_ms(void) {
    return (double)clock() * 1000 / CLOCKS_PER_SEC;
}

static void start(Timing *timing) {
    timing->started_ms = cpu_ms();
}

static void stop(Timing *timing) {
    double ms = cpu_ms() - timing->started_ms;
    timing->total_ms += ms;
    timing->worst_ms = ms > timing->worst_ms ? ms : timing->worst_ms;
    timing->count++;
}

static void report(const char *what, Timing timing) {
    printf("%-32s %9.3f ms, at worst %8.2f ms\n", what, timing.total_ms / (double)timing.count,
           timing.worst_ms);
}

static void time_plain_frames(const Content *content, int64_t frames) {
    Game *game = game_new(content, (GameOptions){0});
    Timing timing = {0};
    for (int64_t i = 0; i < frames; i++) {
        start(&timing);
        game_step(game, (Input){0});
        stop(&timing);
    }
    report("a frame, with the window closed", timing);
    game_free(game);
}

static void time_frames(Debugger *debugger, const char *what, int64_t frames) {
    Timing timing = {0};
    for (int64_t i = 0; i < frames; i++) {
        start(&timing);
        debugger_step(debugger, (Input){0});
        stop(&timing);
    }
    report(what, timing);
}

static void time_scrolling(Panel *panel, PanelPage page, const char *what, Point mouse) {
    Timing timing = {0};
    panel_turn_to(panel, page);
    panel->ui.mouse = mouse;
    for (int i = 0; i < SAMPLE_COUNT; i++) {
        start(&timing);
        panel_pass(panel, (Point){820, 600}, (UiEvent){UI_WHEEL, .wheel_px = 200 * ROW_PX});
        stop(&timing);
    }
    report(what, timing);
}

static void time_rewinds(Debugger *debugger) {
    TimelineInfo kept = debugger_timeline(debugger);
    Random random = {1};
    Timing timing = {0};
    for (int i = 0; i < SAMPLE_COUNT; i++) {
        start(&timing);
        debugger_rewind(debugger, random_between(&random, kept.first_tick, kept.last_tick));
        stop(&timing);
    }
    report("a rewind", timing);
    printf("%lld frames are kept, in %.1f MiB\n", (long long)(kept.last_tick - kept.first_tick),
           (double)kept.bytes / (1024 * 1024));
}

static void time_window(Debugger *debugger, int64_t frames) {
    Panel panel;
    Arena arena = {0};
    panel_init(&panel, debugger);
    time_frames(debugger, "a frame, with it open", frames / 2);
    debugger_follow(debugger, debugger_variables(debugger, 1, 1, &arena).items[0].key);
    time_frames(debugger, "and with a history kept", frames / 2);

    const Game *game = debugger_game(debugger);
    const ActorIds *events =
        game->events.spawned.count > 0 ? &game->events.spawned : &game->events.placed;
    panel_select_event(&panel, events->count > 0 ? events->items[0] : PLAYER_ID);
    time_scrolling(&panel, PAGE_VARIABLES, "scrolling the events' variables", (Point){100, 300});
    time_scrolling(&panel, PAGE_SCRIPTS, "scrolling the scripts", (Point){100, 190});
    time_rewinds(debugger);
    panel_free(&panel);
    arena_free(&arena);
}

int main(int argc, char **argv) {
    int64_t frames = argc == 3 ? strtoll(argv[2], NULL, 10) : 0;
    if (frames < 2) {
        fputs("usage: watching GAME FRAMES\n", stderr);
        return STATUS_WRONG_CALL;
    }
    Project project;
    Status status = project_open_aloud(&project, argv[1], false);
    if (status == STATUS_OK) {
        InputLog input_log = {0};
        Buffer why = {0};
        Debugger *debugger = debugger_open(
            (DebugOptions){argv[1], &sdl_decoders, .input_log = &input_log}, NULL, &why);
        time_plain_frames(project.content, frames);
        time_window(debugger, frames);
        debugger_close(debugger);
        input_log_free(&input_log);
    }
    project_close(&project);
    return (int)status;
}
