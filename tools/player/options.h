// The player's command line, which `wolfling play` shares.
#pragma once

#include "tools/host/options.h"

// `--debug` comes first, so that a command that implies it can start from the second row.
extern const Option player_options[];
