// Opening and closing the player. See tick.c for what it does in between.
#include "tools/host/console.h"
#include "tools/host/data_folder.h"
#include "tools/host/input_file.h"
#include "tools/host/language.h"
#include "tools/host/output.h"
#include "tools/player/parts.h"

#include <time.h>

enum { MOST_ERRORS_IN_FAILURE = 3, FRESH_SEED_LIMIT = 1000 * 1000 * 1000 };

void player_note_failure(Player *player, const Diagnostics *problems) {
    int32_t shown = 0;
    for (int32_t i = 0; i < problems->list.count && shown < MOST_ERRORS_IN_FAILURE; i++) {
        if (problems->list.items[i].severity == SEVERITY_ERROR) {
            diag_format(&problems->list.items[i], "", false, &player->failure);
            shown++;
        }
    }
}

static bool check_edited_map(const Player *player, Diagnostics *problems) {
    const char *name = player->options.edited_map;
    const NameTable *maps = &player->project.content->map_names;
    if (!name || !*name || name_table_find(maps, name) != NOT_FOUND) {
        return true;
    }
    diag_error(problems, "unknown-name", (Span){0}, "no map is named `%s`", name);
    diag_suggest_among(problems, name, maps);
    return false;
}

static bool open_project(Player *player, Diagnostics *problems) {
    Project *project = &player->project;
    CompileOptions options = {.for_debugging = player->options.debug,
                              .lints = player->options.debug,
                              .forgives_rules = player->options.edited_map != NULL};
    player->status = project_open_with(project, player->options.game, options);
    project_print_problems(project, &project->problems);
    if (!project->content) {
        player_note_failure(player, &project->problems);
    }
    const char *input = player->options.input;
    return project->content && check_edited_map(player, problems) &&
           (!input || input_file_read(&player->playback, input, project->content, problems));
}

static bool check_record_file(Player *player, Diagnostics *problems) {
    OutputFile file = {player->options.record, OUTPUT_RECORDING, &player->project,
                       player->options.input};
    bool is_safe = output_is_safe(file, problems);
    player->status = is_safe ? STATUS_OK : STATUS_WRONG_CALL;
    return is_safe;
}

// A replay finds the saves that its recording holds, and leaves the user's own alone.
static bool open_store(Player *player, Diagnostics *problems) {
    const char *saves = player->options.saves;
    DiskError error = saves ? disk_make_folders(saves) : DISK_OK;
    if (error != DISK_OK) {
        return diag_error(problems, "unwritable-file", (Span){0}, "cannot make the folder `%s`: %s",
                          saves, disk_error_text(error));
    }
    Buffer folder = {0};
    if (!saves && !player->options.input && !data_folder_find(&player->project, &folder)) {
        diag_warning(problems, NULL, (Span){0},
                     "saves will last only until the game is closed: there is no folder for them "
                     "(%s)",
                     SDL_GetError());
        diag_note(problems, "name one with `--saves DIR`");
    }
    store_init(&player->store, saves ? saves : folder.bytes);
    if (folder.length > 0) { // The folder is named after the id, which a reload may change.
        player->store.storage.game_id =
            arena_text(&player->store.arena, player->project.content->settings.id);
    }
    player->store.on_change = player->options.on_stored;
    store_add_recorded(&player->store, &player->playback);
    buffer_free(&folder);
    return true;
}

static bool choose_language(Player *player, Diagnostics *problems) {
    const Content *content = player->project.content;
    if (player->options.language) {
        return start_in_language(&player->store, content, player->options.language, problems);
    }
    if (!player->options.input) {
        start_in_system_language(&player->store, content);
    }
    return true;
}

static bool open_window(Player *player, Diagnostics *problems) {
    const Settings *settings = &player->project.content->settings;
    WindowOptions options = {
        .title = settings->title,
        .size_px = settings->screen_px,
        .scale = player->options.scale,
        .vsync = !player->options.is_in_page,
        .is_fixed = player->options.is_in_page,
        .assets = player->assets,
    };
    Buffer why = {0};
    player->window = window_open(&options, &why);
    if (player->window) {
        devices_open(&player->devices);
    } else {
        diag_error(problems, "no-window", (Span){0}, "%s", buffer_text(&why));
        diag_note(problems, "`wolfling run` plays a game without one");
    }
    buffer_free(&why);
    return player->window != NULL;
}

// Only `--debug` warns that there is no sound device. It also opens one for a game with no sounds,
// since a reload may add some.
static void open_speaker(Player *player, Diagnostics *problems) {
    bool has_sounds = player->project.content->sounds.sounds.count > 0;
    Buffer why = {0};
    if (has_sounds || player->options.debug) {
        player->speaker = speaker_open(asset_cache_sound_loader(player->assets), &why);
    }
    if (why.length > 0 && has_sounds && player->options.debug) {
        diag_warning(problems, NULL, (Span){0},
                     "nothing will be heard until there is a sound device: %s", buffer_text(&why));
    }
    buffer_free(&why);
}

static uint64_t choose_seed(const Player *player) {
    if (player->options.has_seed) {
        return player->options.seed;
    }
    if (player->options.input) {
        return player->playback.seed;
    }
    return ((uint64_t)clock_nanoseconds() + (uint64_t)time(NULL)) % FRESH_SEED_LIMIT;
}

static bool make_game(Player *player, GameOptions options, Diagnostics *problems) {
    Buffer why = {0};
    if (!player->options.debug) {
        player->game = game_new(player->project.content, options);
    } else if (!player_start_debugger(player, options.seed, &why)) {
        diag_error(problems, "no-debugger", (Span){0}, "%s", buffer_text(&why));
    }
    buffer_free(&why);
    return player->game != NULL;
}

// Gives the game the keyboard's layout. A replay keeps the one that it was recorded with.
static void give_key_layout(Player *player) {
    KeyCharacterSource *source = player->options.key_character;
    Buffer layout = {0};
    key_layout_describe(source ? source : devices_key_character, &layout);
    if (layout.length > 0 && !player->options.input) {
        store_add_file(&player->store,
                       (StoredFile){KEY_LAYOUT_STORED_NAME, layout.bytes, layout.length});
    }
    buffer_free(&layout);
}

static bool start_game(Player *player, Diagnostics *problems) {
    const char *record = player->options.record;
    GameOptions options = {.seed = choose_seed(player), .storage = &player->store.storage};
    if (record && !output_make_way(record, problems)) {
        return false;
    }
    DiskError error = record ? record_file_open(&player->record_file, record) : DISK_OK;
    if (error != DISK_OK) {
        return diag_error(problems, "unwritable-file", (Span){0}, "cannot write `%s`: %s", record,
                          disk_error_text(error));
    }
    if (!player->options.is_in_page) {
        open_speaker(player, problems);
    }
    player->input_log.seed = options.seed;
    player->input_log.stored_max_bytes = record ? 0 : ERROR_REPLAY_MAX_BYTES / 2; // As hex digits.
    player->store.input_log = &player->input_log;
    give_key_layout(player);
    if (!make_game(player, options, problems)) {
        return false;
    }
    project_print_output(&player->project, &player->game->output, false);
    player_tell_of_errors(player);

    player->game_was_fullscreen = player->game->preferences.controls.is_fullscreen;
    player_set_fullscreen(player, player->options.fullscreen || player->game_was_fullscreen);
    if (player->options.fullscreen && !player->options.input) {
        player->devices.keys.next.window = WINDOW_FULL;
    }
    if (player->options.debug) {
        player_toggle_watch(player);
    }
    player->clock =
        (FrameClock){player->game->content->settings.frames_per_second, clock_nanoseconds()};
    return true;
}

bool player_open(Player *player, PlayerOptions options) {
    *player =
        (Player){.options = options, .assets = asset_cache_new(), .title_language = NOT_FOUND};
    Diagnostics problems = {0};
    bool has_started = open_project(player, &problems) && check_record_file(player, &problems) &&
                       open_window(player, &problems) && open_store(player, &problems) &&
                       choose_language(player, &problems) && start_game(player, &problems);
    project_print_problems(&(Project){0}, &problems);
    player_note_failure(player, &problems);
    if (problems.error_count > 0 && player->status == STATUS_OK) {
        player->status = STATUS_FAULT;
    }
    diag_free(&problems);
    return has_started;
}

static Status finish_play(Player *player) {
    Game *game = player->game;
    speaker_silence(player->speaker);
    player_tell_of_failed_assets(player);
    game_clear_output(game);
    always_store(game);
    project_print_output(&player->project, &game->output, false);

    player->store.input_log = NULL;
    DiskError error =
        record_file_close(&player->record_file, &player->input_log, &game->content->buttons);
    if (error != DISK_OK) {
        return console_error("cannot write all of `%s`: %s", player->options.record,
                             disk_error_text(error));
    }
    return game->error_count > 0 || player->has_failed_assets ? STATUS_FAULT : STATUS_OK;
}

Status player_close(Player *player) {
    if (player->game) {
        player->status = finish_play(player);
    }
    speaker_close(player->speaker);
    devices_close(&player->devices);
    if (player->window) {
        window_forget_art(player->window);
    }
    player_end_game(player);
    window_close(player->window);
    asset_cache_free(player->assets);
    ARRAY_FREE(&player->draws);
    input_log_free(&player->input_log);
    error_log_free(&player->error_log);
    buffer_free(&player->notice);
    store_free(&player->store);
    input_log_free(&player->playback);
    project_close(&player->project);
    return player->status;
}
