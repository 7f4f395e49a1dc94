// What the player's own files ask of each other.
#pragma once

#include "tools/player/player.h"

// Answers every event that SDL has.
void player_read_events(Player *player);

void player_set_fullscreen(Player *player, bool is_fullscreen);

// Keeps the first few errors as the player's `failure`.
void player_note_failure(Player *player, const Diagnostics *problems);

// The game's own folder among the user's data, which is made if need be. Returns false if there is
// none to be had.
bool player_data_folder(const Player *player, Buffer *path);
