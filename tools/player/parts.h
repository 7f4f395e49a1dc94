// The functions that the player's own files share.
#pragma once

#include "tools/player/player.h"

// The largest replay of an error, which has to be small enough to send.
enum { ERROR_REPLAY_MAX_BYTES = 16 * 1024 * 1024 };

// Answers every event that SDL has.
void player_read_events(Player *player);

// Adds to the player's `draws` what an input method is composing.
void player_draw_composing(Player *player);

void player_set_fullscreen(Player *player, bool is_fullscreen);

// Keeps the first few errors as the player's `failure`.
void player_note_failure(Player *player, const Diagnostics *problems);

// ---- errors.c ----

// Logs the errors of the last frame and brings up a notice, unless the debugger shows them.
void player_tell_of_errors(Player *player);

// Likewise for the images and sounds that have failed to load, which it also prints.
void player_tell_of_failed_assets(Player *player);

// To be called with each frame's input. A press takes away a notice that has had time to be read.
void player_dismiss_notice(Player *player, Input input);

// Adds any notice to the player's `draws`.
void player_draw_notice(Player *player);

// ---- debugging.c ----

static inline bool player_may_debug(const Player *player) {
    return !player->options.is_in_page && (player->options.debug || !player->options.is_packed);
}

// Makes the debugger, which takes over `game` or, if there is none yet, starts one.
bool player_start_debugger(Player *player, uint64_t seed, Buffer *why);

// Opens or closes the watch window, if this game may have one. It reports its own errors.
void player_toggle_watch(Player *player);

// To be called on every turn of the loop while there is a debugger.
void player_update_debugger(Player *player, int64_t now_ns);

// Frees the game, whoever owns it.
void player_end_game(Player *player);
