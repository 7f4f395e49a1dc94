// One turn of the player's loop.
#include "tools/debug/profile.h"
#include "tools/debug/record.h"
#include "tools/debug/rewind.h"
#include "tools/host/screen.h"
#include "tools/player/parts.h"

// Skipped frames run in bursts this long, so that the window still handles events.
enum { RUSH_NS = 200 * 1000 * 1000 };

enum { REFRESH_NS = 500 * 1000 * 1000 };

// Hours of play with the mouse always moving.
enum { INPUT_LOG_KEPT_RUNS = 1000 * 1000 };

static bool is_paused(const Player *player) {
    return player->debugger && debugger_is_paused(player->debugger);
}

// Whether the play is over. A game that an error has ended stays open while it is paused, so that
// it can be inspected and rewound.
static bool is_over(const Player *player) {
    return player->is_closing || (player->game->has_ended && !is_paused(player)) ||
           player->frames_run >= player->options.frames;
}

// The number of the next frame in the input log. A rewind sets it back.
static int64_t next_frame(const Player *player) {
    if (!player->debugger) {
        return player->input_log.frames;
    }
    TimelineInfo timeline = debugger_timeline(player->debugger);
    return timeline.frames_before + timeline.tick;
}

// Keeps the input log of an endless play within bounds. Rewind and `--record` keep what they need.
static void drop_old_input(Player *player) {
    if (player->options.record || player->input_log.runs.count <= INPUT_LOG_KEPT_RUNS) {
        return;
    }
    int64_t first_needed = player->input_log.frames;
    if (player->debugger) {
        TimelineInfo timeline = debugger_timeline(player->debugger);
        first_needed = timeline.frames_before + timeline.first_tick;
    }
    input_log_drop_before(&player->input_log, first_needed, INPUT_LOG_KEPT_RUNS);
}

// The devices are asked during a playback too, so that presses do not pile up for its end.
static Input next_input(Player *player) {
    KeyState *keys = &player->devices.keys;
    Input input = key_state_take_frame(keys, &player->game->preferences.controls.bindings);
    int64_t frame = next_frame(player);
    if (frame < player->playback.frames) {
        input = input_log_at(&player->playback, frame);
        keys->next.mouse_px = input.mouse_px;
    }
    return input;
}

static void answer_output(Player *player) {
    const Game *game = player->game;
    if (player->frames_run > player->options.skipped_frames) {
        speaker_play(player->speaker, &game->music, game->preferences.volumes, &game->output.cues);
    }
    if (player->options.prints_hashes) {
        project_print_hash(player->game, player->frames_run);
    }
    if (!output_is_empty(&game->output)) {
        project_print_output(&player->project, &game->output, false);
        fflush(stdout);
        player_tell_of_errors(player);
    }
    if (game->has_ended) {
        player_note_failure(player, &game->output.problems);
    }
    if (game->preferences.language != player->title_language) {
        player->title_language = game->preferences.language;
        window_set_title(player->window, game_translated(game, game->content->settings.title));
    }
    if (game->preferences.controls.is_fullscreen != player->game_was_fullscreen) {
        player->game_was_fullscreen = game->preferences.controls.is_fullscreen;
        player_set_fullscreen(player, game->preferences.controls.is_fullscreen);
    }
}

static void run_frame(Player *player) {
    Debugger *debugger = player->debugger;
    Input input = {0};
    if (!debugger || !debugger_is_mid_frame(debugger)) {
        input = next_input(player);
        player_dismiss_notice(player, input);
    }
    if (!debugger) {
        record_frame(&player->input_log, player->game, input);
    }
    bool is_finished = debugger ? debugger_step(debugger, input) : game_step(player->game, input);
    player->game = debugger ? debugger_game(debugger) : player->game;
    record_file_update(&player->record_file, &player->input_log, &player->game->content->buttons);
    drop_old_input(player);
    player->needs_drawing = true;
    if (is_finished) {
        player->frames_run++;
        answer_output(player);
    }
}

static void run_frames(Player *player, int64_t now_ns) {
    int32_t frames_due = frame_clock_take_frames(&player->clock, now_ns);
    if (is_paused(player)) {
        // Keys that are tapped in a pause must not all go off when it ends.
        key_state_take_frame(&player->devices.keys, &player->game->preferences.controls.bindings);
    }
    if (player->debugger) {
        frames_due = debugger_frames_due(player->debugger, frames_due);
    }
    for (int32_t i = 0; i < frames_due && !is_over(player) && !is_paused(player); i++) {
        player->was_paused = false;
        run_frame(player);
    }
}

// Reads the `lasts: always` values again, since another open copy of the game may have changed
// them. An input file cannot hold that, so `--record` and `--input` turn it off.
static void follow_other_copies(Player *player, int64_t now_ns) {
    if (now_ns >= player->next_refresh_ns && !player->debugger && !player->options.record &&
        !player->options.input) {
        player->next_refresh_ns = now_ns + REFRESH_NS;
        player->is_unrepeatable |= always_refresh(player->game);
    }
}

static void draw(Player *player) {
    DrawList overlay = {0};
    if (player->watch) {
        watch_draw_overlay(player->watch, &overlay);
    }
    int64_t start_ns = player->watch ? clock_nanoseconds() : 0;
    screen_draw_marked(player->game, &overlay, &player->draws);
    if (player->watch) {
        debugger_note_drawing(player->debugger, clock_nanoseconds() - start_ns);
    }
    ARRAY_FREE(&overlay);
    player_draw_composing(player);
    player_draw_notice(player);
    window_show(player->window, &player->draws, &player->game->content->art);
    player->needs_drawing = false;
}

static void rush_through_skipped_frames(Player *player, int64_t now_ns) {
    while (player->frames_run < player->options.skipped_frames && !is_over(player) &&
           !is_paused(player) && clock_nanoseconds() - now_ns < RUSH_NS) {
        run_frame(player);
    }
}

bool player_tick(Player *player, int64_t now_ns) {
    player_read_events(player);
    follow_other_copies(player, now_ns);
    rush_through_skipped_frames(player, now_ns);
    run_frames(player, now_ns);
    if (player->debugger) {
        player_update_debugger(player, now_ns);
    }
    if (player->needs_drawing) {
        draw(player);
    }
    player_tell_of_failed_assets(player);
    return !is_over(player);
}
