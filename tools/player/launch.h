// Plays the game that a command line names, in a window.
#pragma once

#include "tools/player/options.h"
#include "tools/player/player.h"

PlayerOptions player_options_of(const Call *call, const char *game);

// Plays until the window is closed. Adds to `failure` why it could not start or go on.
Status player_launch(PlayerOptions options, Buffer *failure);
