// Passing the game to the debugger when the watch window opens, and back when it closes.
#include "engine/sdl/decoders.h"
#include "engine/text/tr.h"
#include "tools/debug/reload.h"
#include "tools/debug/variables.h"
#include "tools/host/console.h"
#include "tools/player/parts.h"
#include "tools/rewrite/scalar.h"

// Switches the window and the speaker to `content`. The former content must still be valid.
static void take_up_content(void *context, const Content *content) {
    Player *player = context;
    speaker_silence(player->speaker);
    window_forget_fonts(player->window);
    asset_cache_forget_failures(player->assets);
    window_set_size_px(player->window, content->settings.screen_px);
    window_set_title(player->window, content->settings.title);
    player->project.content = content;
    player->title_language = NOT_FOUND;
    player->clock.frames_per_second = content->settings.frames_per_second;
    player->needs_drawing = true;
}

static bool go_to_start_event(Player *player, Buffer *why) {
    const Content *content = debugger_game(player->debugger)->content;
    int32_t usual = content->settings.start.map;
    const char *map = player->options.start_map ? player->options.start_map
                      : usual != NOT_FOUND      ? content->maps.items[usual].is.name
                                                : "";
    Buffer command = {0};
    buffer_add_text(&command, "{teleport: ");
    yaml_add_scalar(&command, map);
    buffer_add_text(&command, ", at: ");
    yaml_add_scalar(&command, player->options.start_event);
    buffer_add_byte(&command, '}');
    bool has_gone = debugger_console(player->debugger, command.bytes, "", why);
    buffer_free(&command);
    return has_gone;
}

bool player_start_debugger(Player *player, uint64_t seed, Buffer *why) {
    DebugOptions options = {
        .path = player->options.game,
        .decoders = &sdl_decoders,
        .earlier = player->project.compiler,
        .storage = &player->store.storage,
        .input_log = &player->input_log,
        .seed = seed,
        .forgives_rules = player->options.edited_map != NULL,
        .content_changed = take_up_content,
        .context = player,
    };
    player->debugger = debugger_open(options, player->game, why);
    if (player->debugger && player->options.start_event && !go_to_start_event(player, why)) {
        debugger_close(player->debugger);
        player->debugger = NULL;
    }
    if (!player->debugger) {
        return false;
    }
    take_up_content(player, debugger_game(player->debugger)->content);
    player->is_unrepeatable = true; // An input file holds no edit or reload.
    game_free(player->game);
    player->game = debugger_game(player->debugger);

    // From now on the content is the debugger's.
    diag_free(&player->project.problems);
    compiler_free(player->project.compiler);
    player->project.compiler = NULL;

    // Nobody is there to resume a run that has `--frames`.
    debugger_set_stops_at_errors(player->debugger, player->options.frames == INT64_MAX);
    return true;
}

// Hands the game back to optimised code. While the files have errors there is none, and the
// debugger plays on.
static void stop_debugger(Player *player) {
    Project project;
    Buffer why = {0};
    project_open(&project, player->options.game, false);
    Game *game =
        project.content ? debugger_hand_over(player->debugger, project.content, &why) : NULL;
    buffer_free(&why);
    if (!game) {
        project_close(&project);
        debugger_set_speed(player->debugger, 100);
        return;
    }
    take_up_content(player, project.content);
    debugger_close(player->debugger);
    project_close(&player->project);
    player->debugger = NULL;
    player->project = project;
    player->game = game;
}

// Adds the path of the file, beside the saves, that keeps the watch window's memory between runs.
// A run with `--frames` has none, since nobody would be there to go on from a breakpoint.
static bool find_memory_file(const Player *player, Buffer *path) {
    if (player->store.folder && player->options.frames == INT64_MAX) {
        buffer_format(path, "%s/watch-window.dat", player->store.folder);
    }
    return path->length > 0;
}

static void close_watch(Player *player) {
    Buffer path = {0};
    watch_close(player->watch, &player->watch_memory);
    if (player->watch && find_memory_file(player, &path)) {
        DiskError error =
            disk_write(path.bytes, player->watch_memory.bytes, player->watch_memory.length);
        if (error != DISK_OK) {
            console_error("cannot write `%s`: %s", path.bytes, disk_error_text(error));
        }
    }
    player->watch = NULL;
    buffer_free(&path);
}

static void open_watch(Player *player) {
    Buffer path = {0};
    if (player->watch_memory.length == 0 && find_memory_file(player, &path)) {
        disk_read(path.bytes, STATE_MAX_BYTES, &player->watch_memory);
    }
    buffer_free(&path);
    Buffer why = {0};
    if (player->debugger || player_start_debugger(player, player->game->options.seed, &why)) {
        player->watch = watch_open(player->debugger, player->window, player->options.scale == 0,
                                   player->options.edited_map, &player->watch_memory, &why);
        player->options.edited_map = NULL;
    }
    if (!player->watch) {
        console_error("the watch window cannot be opened: %s", buffer_text(&why));
    }
    if (!player->watch && !player->debugger && !stream_is_terminal(stderr)) {
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, tr("The watch window cannot be opened"),
                                 buffer_text(&why), NULL);
    }
    buffer_free(&why);
}

void player_toggle_watch(Player *player) {
    if (player->watch) {
        close_watch(player);
        stop_debugger(player);
    } else if (player_may_debug(player)) {
        open_watch(player);
    }
    player->needs_drawing = true;
}

void player_update_debugger(Player *player, int64_t now_ns) {
    Debugger *debugger = player->debugger;
    bool is_mended = false;
    if (player->watch) {
        player->needs_drawing |= watch_tick(player->watch, now_ns);
    } else {
        is_mended = debugger_poll_files(debugger, now_ns) == RELOAD_DONE;
        debugger_go(debugger, GO_ON, NOT_FOUND);
    }
    player->game = debugger_game(debugger);

    bool is_paused = debugger_is_paused(debugger);
    if (is_paused && !player->was_paused) {
        speaker_silence(player->speaker);
    }
    player->was_paused = is_paused;

    if (is_mended) {
        stop_debugger(player);
    } else if (player->watch && watch_is_dismissed(player->watch)) {
        player_toggle_watch(player);
    }
}

void player_end_game(Player *player) {
    close_watch(player);
    if (player->debugger) {
        debugger_close(player->debugger);
    } else {
        game_free(player->game);
    }
    buffer_free(&player->watch_memory);
}
