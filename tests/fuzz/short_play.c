#include "tests/fuzz/short_play.h"

#include "script/game/save/snapshot.h"
#include "tests/fuzz/targets.h"
#include "tools/host/screen.h"

enum { FRAMES = 12, FRAMES_PER_DRAWING = 6, MOST_COMMANDS = 3000, MOST_HEAP_BYTES = 256 * 1024 };

typedef struct {
    const Game *game;
    int32_t commands;
} Watch;

static bool has_worked_too_long(void *context, TracePoint point, const Thread *thread) {
    (void)thread;
    Watch *watch = context;
    watch->commands += point == TRACE_COMMAND;
    return watch->commands > MOST_COMMANDS || watch->game->vm.heap.used_bytes > MOST_HEAP_BYTES;
}

static void show_problems(const Game *game) {
    Buffer shown = {0};
    for (int32_t i = 0; i < game->output.problems.list.count; i++) {
        diag_format(&game->output.problems.list.items[i], "", false, &shown);
    }
    buffer_free(&shown);
}

bool play_briefly(Game *game) {
    Watch watch = {game};
    game->vm.tracer = has_worked_too_long;
    game->vm.tracer_context = &watch;

    Random random = {1};
    DrawList list = {0};
    bool is_on_time = true;
    for (int frame = 1; frame <= FRAMES && is_on_time; frame++) {
        ButtonSet held = random_next(&random) % BUTTON_BIT(BUTTON_STANDARD_COUNT);
        is_on_time = game_step(game, (Input){.held = held});
        show_problems(game);
        if (frame % FRAMES_PER_DRAWING == 0) {
            screen_draw(game, &list);
        }
    }
    ARRAY_FREE(&list);
    game->vm.tracer = NULL;
    game->vm.tracer_context = NULL;
    return is_on_time;
}

void require_sound_snapshot(Game *game) {
    Buffer bytes = {0};
    Buffer why = {0};
    if (game_snapshot(game, &bytes, &why)) {
        REQUIRE(game_restore(game, &bytes, RESTORE_ALL, &why), buffer_text(&why));
    }
    buffer_free(&bytes);
    buffer_free(&why);
}

Compiler *compile_folder(const char *path) {
    Diagnostics diag = {0};
    Files *files = files_open(path, &diag);
    REQUIRE(files, "run this from the top of the source tree");
    Compiler *compiler = compile_game(files, (CompileOptions){.for_debugging = true}, &diag);
    REQUIRE(compiled_content(compiler), path);
    diag_free(&diag);
    files_close(files);
    return compiler;
}
