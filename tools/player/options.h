// The player's command line, which `wolfling play` shares.
#pragma once

#include "tools/host/options.h"

#define PLAYER_SUMMARY \
    "Play a folder or a zip; by default, `game` or `game.zip` beside this program."

// `--debug` and `--edit` come first, so that a command that implies one can start after them.
enum { PLAYER_MODE_COUNT = 2 };
extern const Option player_options[];
