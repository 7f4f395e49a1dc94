// The player's command line, which `wolfling play` shares.
#pragma once

#include "tools/host/options.h"

#define PLAYER_SUMMARY \
    "Play a folder or a zip; by default, `game` or `game.zip` beside this program."

// `--debug` comes first, so that a command that implies it can start from the second row.
extern const Option player_options[];
