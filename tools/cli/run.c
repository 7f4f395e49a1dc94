// wolfling run
#include "engine/system/disk.h"
#include "tools/cli/commands.h"
#include "tools/cli/history.h"
#include "tools/cli/probes.h"
#include "tools/host/console.h"
#include "tools/host/input_file.h"
#include "tools/host/language.h"
#include "tools/host/output.h"
#include "tools/host/screen.h"
#include "tools/host/store.h"
#include "tools/ship/gif.h"

enum { FRAMES_WITHOUT_INPUT = 600 };

typedef struct {
    const Call *call;
    Project project;
    InputLog recording;
    Store store;
    Probes traced;
    Probes printed;
    ChangeList changes;
    Game *game;
    AssetCache *assets;
    Gif *gif;
} Run;

static Status check_outputs(Run *run) {
    const char *input = call_text(run->call, "--input");
    OutputFile picture = {call_text(run->call, "--screenshot"), OUTPUT_MARKED, &run->project,
                          input};
    OutputFile animation = {call_text(run->call, "--gif"), OUTPUT_MARKED, &run->project, input};
    Status status = output_check(picture);
    return status == STATUS_OK ? output_check(animation) : status;
}

static Status compile_probes(Run *run) {
    bool can_trace = probes_compile(&run->traced, &run->project, run->call, "--trace");
    bool can_print = probes_compile(&run->printed, &run->project, run->call, "--print");
    const char *followed = call_text(run->call, "--history");
    bool can_follow = !followed || change_list_compile(&run->changes, &run->project, followed);
    return can_trace && can_print && can_follow ? STATUS_OK : STATUS_WRONG_CALL;
}

static Status read_input(Run *run) {
    const char *path = call_text(run->call, "--input");
    Diagnostics problems = {0};
    bool is_read = !path || input_file_read(&run->recording, path, run->project.content, &problems);
    project_print_problems(&(Project){0}, &problems);
    diag_free(&problems);
    return is_read ? STATUS_OK : STATUS_FAULT;
}

static Status open_store(Run *run) {
    const char *folder = call_text(run->call, "--saves");
    DiskError error = folder ? disk_make_folders(folder) : DISK_OK;
    if (error != DISK_OK) {
        return console_error("cannot make the folder `%s`: %s", folder, disk_error_text(error));
    }
    store_init(&run->store, folder);
    store_add_recorded(&run->store, &run->recording);
    return STATUS_OK;
}

static Status choose_language(Run *run) {
    const char *code = call_text(run->call, "--language");
    Diagnostics problems = {0};
    bool is_known = !code || start_in_language(&run->store, run->project.content, code, &problems);
    project_print_problems(&(Project){0}, &problems);
    diag_free(&problems);
    return is_known ? STATUS_OK : STATUS_WRONG_CALL;
}

static Status play_frames(Run *run) {
    const Call *call = run->call;
    Game *game = run->game;
    int64_t fallback = call_find(call, "--input") ? run->recording.frames : FRAMES_WITHOUT_INPUT;
    int64_t frames = (int64_t)call_number(call, "--frames", (uint64_t)fallback);
    bool transcript = call_find(call, "--transcript") != NULL;
    bool hashes = call_find(call, "--hashes") != NULL;

    change_list_follow(&run->changes, game);
    project_print_output(&run->project, &game->output, transcript);
    for (int64_t done = 0; done < frames && !game->has_ended; done++) {
        game_step(game, input_log_at(&run->recording, done));
        change_list_end_frame(&run->changes);
        if (!output_is_empty(&game->output)) {
            project_print_output(&run->project, &game->output, transcript);
        }
        if (run->gif) {
            gif_add_frame(run->gif, game);
        }
        if (run->traced.count > 0) {
            probes_trace(&run->traced, &run->project, game, done + 1);
        }
        if (hashes && project_print_hash(game, done + 1) != STATUS_OK) {
            return STATUS_FAULT;
        }
    }
    game_clear_output(game);
    always_store(game);
    project_print_output(&run->project, &game->output, false);
    change_list_print(&run->changes);
    return STATUS_OK;
}

static Status save_screenshot(const Run *run) {
    const char *path = call_text(run->call, "--screenshot");
    Buffer why = {0};
    Status status = STATUS_OK;
    if (path && !screen_save(run->game, run->assets, path, &why)) {
        status = console_error("%s", buffer_text(&why));
    }
    buffer_free(&why);
    return status;
}

static Status open_gif(Run *run) {
    if (!call_find(run->call, "--gif")) {
        return call_find(run->call, "--scale")
                   ? refuse_call(run->call->title, NULL, "`--scale` goes with `--gif`")
                   : STATUS_OK;
    }
    int32_t scale = (int32_t)call_number(run->call, "--scale", 1);
    run->gif = gif_new(run->project.content, run->assets, scale);
    return run->gif ? STATUS_OK
                    : refuse_call(run->call->title, NULL,
                                  "a GIF may be at most 16,384 pixels each way: lower `--scale`");
}

static Status save_gif(Run *run) {
    const char *path = call_text(run->call, "--gif");
    Buffer file = {0};
    Buffer why = {0};
    Status status = gif_finish(run->gif, &file, &why)
                        ? console_write_file(path, file.bytes, file.length)
                        : console_error("cannot write `%s`: %s", path, buffer_text(&why));
    buffer_free(&file);
    buffer_free(&why);
    return status;
}

static Status load_slot(const Run *run) {
    Buffer why = {0};
    Status status = STATUS_OK;
    if (!slot_load(run->game, (int32_t)call_number(run->call, "--load", 0), &why)) {
        status = console_error("%s", buffer_text(&why));
    }
    buffer_free(&why);
    return status;
}

static Status save_slot(const Run *run) {
    Buffer why = {0};
    Status status = STATUS_OK;
    run->game->has_ended = false; // A game that has quit goes on when it is loaded.
    if (!slot_save(run->game, (int32_t)call_number(run->call, "--save", 0), "", &why)) {
        status = console_error("%s", buffer_text(&why));
    }
    buffer_free(&why);
    return status;
}

static Status play(Run *run) {
    GameOptions options = {
        .seed = call_number(run->call, "--seed", run->recording.seed),
        .storage = &run->store.storage,
    };
    const Content *content = run->project.content;
    bool loads = call_find(run->call, "--load") != NULL;
    run->game = loads ? game_new_unbegun(content, options) : game_new(content, options);
    if (loads && load_slot(run) != STATUS_OK) {
        return STATUS_FAULT;
    }
    if (open_gif(run) != STATUS_OK) {
        return STATUS_WRONG_CALL;
    }
    if (play_frames(run) != STATUS_OK) {
        return STATUS_FAULT;
    }
    Status status = save_screenshot(run);
    if (run->gif && save_gif(run) != STATUS_OK) {
        status = STATUS_FAULT;
    }
    if (project_print_asset_problems(&run->project, run->assets) != STATUS_OK) {
        status = STATUS_FAULT;
    }
    probes_print(&run->printed, &run->project, run->game);
    if (call_find(run->call, "--hash") && project_print_hash(run->game, NOT_FOUND) != STATUS_OK) {
        status = STATUS_FAULT;
    }
    if (call_find(run->call, "--save") && save_slot(run) != STATUS_OK) {
        status = STATUS_FAULT;
    }
    return run->game->error_count > 0 ? STATUS_FAULT : status;
}

static Status run_game(const Call *call) {
    static Status (*const steps[])(Run *) = {
        check_outputs, compile_probes, read_input, open_store, choose_language, play, NULL};
    Run run = {.call = call, .assets = asset_cache_new()};
    bool for_debugging = call_find(call, "--debug") || call_find(call, "--history");
    Status status = project_open_aloud(&run.project, call->operands.items[0], for_debugging);
    for (int i = 0; status == STATUS_OK && steps[i]; i++) {
        status = steps[i](&run);
    }
    game_free(run.game);
    asset_cache_free(run.assets);
    change_list_free(&run.changes);
    ARRAY_FREE(&run.traced);
    ARRAY_FREE(&run.printed);
    store_free(&run.store);
    input_log_free(&run.recording);
    project_close(&run.project);
    return status;
}

static const Option options[] = {
    {"--frames", OPTION_NUMBER, "N",
     "Run this many frames. By default, as many as the input file has, or 600 without one.",
     .high = INT64_MAX},
    {"--input", OPTION_FILE, "FILE", "Take the buttons from an input file."},
    {"--seed", OPTION_NUMBER, "N", "Seed the random numbers. By default, the input file's, or 0.",
     .high = UINT64_MAX},
    LANGUAGE_OPTION,
    {"--trace", OPTION_TEXT, "EXPR", "Print an expression after each frame. May be repeated.",
     .repeats = true},
    {"--print", OPTION_TEXT, "EXPR", "Print an expression after the last frame. May be repeated.",
     .repeats = true},
    {"--history", OPTION_TEXT, "NAME",
     "After the last frame, list each change to a variable, with its event and its line."},
    {"--transcript", OPTION_FLAG, NULL, "Print messages, choices, sounds and music as they begin."},
    {"--screenshot", OPTION_FILE, "FILE.png", "Save the last frame as a picture."},
    {"--gif", OPTION_FILE, "FILE.gif", "Save the whole run as an animation."},
    {"--scale", OPTION_NUMBER, "N", "Make that animation this many times as large.", .low = 1,
     .high = 16},
    {"--saves", OPTION_FOLDER, "DIR",
     "Keep saves and settings in this folder. Without it, they last for this run only."},
    {"--load", OPTION_NUMBER, "SLOT", "Start from the save in this slot.", .high = SLOT_COUNT - 1},
    {"--save", OPTION_NUMBER, "SLOT", "Save to this slot after the last frame.",
     .high = SLOT_COUNT - 1},
    {"--debug", OPTION_FLAG, NULL, "Run the slower code that the watch window uses."},
    {"--hash", OPTION_FLAG, NULL, "Print a hash of the whole state after the last frame."},
    {"--hashes", OPTION_FLAG, NULL, "After each frame, print its number and that hash."},
    {0},
};

const Command run_command = {
    .name = "run",
    .operands = "GAME",
    .summary = "Run a game with no window, as fast as it will go.",
    .least_operands = 1,
    .most_operands = 1,
    .options = options,
    .run = run_game,
};
