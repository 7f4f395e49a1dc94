#include "tools/player/launch.h"

enum { LONGEST_SLEEP_MS = 10, MILLISECOND_NS = 1000 * 1000 };

// A game may also be named by its main file.
static bool is_zip(const char *game) {
    const char *extension = SDL_strrchr(game, '.');
    return disk_info(game).kind == DISK_FILE && !(extension && SDL_strcmp(extension, ".yaml") == 0);
}

PlayerOptions player_options_of(const Call *call, const char *game) {
    const char *map = call_text(call, "--map");
    return (PlayerOptions){
        .game = game,
        .saves = call_text(call, "--saves"),
        .input = call_text(call, "--input"),
        .record = call_text(call, "--record"),
        .language = call_text(call, "--language"),
        .edited_map = call_find(call, "--edit") ? (map ? map : "") : NULL,
        .start_map = map,
        .start_event = call_text(call, "--event"),
        .debug =
            call_find(call, "--debug") || call_find(call, "--edit") || call_find(call, "--event"),
        .is_packed = call->operands.count == 0 || is_zip(game),
        .fullscreen = call_find(call, "--fullscreen") != NULL,
        .has_seed = call_find(call, "--seed") != NULL,
        .seed = call_number(call, "--seed", 0),
        .scale = (int32_t)call_number(call, "--scale", 0),
        .frames = (int64_t)call_number(call, "--frames", INT64_MAX),
        .skipped_frames = (int64_t)call_number(call, "--skip", 0),
        .prints_hashes = call_find(call, "--hashes") != NULL,
    };
}

// Drawing does not wait for the monitor on every driver, nor in a window that is hidden.
static void sleep_until_due(const FrameClock *clock) {
    int64_t wait_ns = clock->last_ns + frame_clock_wait_ns(clock) - clock_nanoseconds();
    if (wait_ns > 0) {
        SDL_Delay((Uint32)int_clamp(wait_ns / MILLISECOND_NS, 1, LONGEST_SLEEP_MS));
    }
}

Status player_launch(PlayerOptions options, Buffer *failure) {
    Player player;
    if (player_open(&player, options)) {
        while (player_tick(&player, clock_nanoseconds())) {
            sleep_until_due(&player.clock);
        }
    }
    Status status = player_close(&player);
    SDL_Quit();
    buffer_add_text(failure, buffer_text(&player.failure));
    buffer_free(&player.failure);
    return status;
}
