// A command line -> a play in a window, for both programs.
#pragma once

#include "tools/player/player.h"

// `--debug` comes first, so that a command that implies it can start from the second row.
extern const Option player_options[];

PlayerOptions player_options_of(const Call *call, const char *game);

// Plays until the window is closed. Adds to `failure` why it could not start or go on.
Status player_launch(PlayerOptions options, Buffer *failure);
