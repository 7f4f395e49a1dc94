// What a file of rows includes: the rows' form, and the game that their handlers work on. The
// compiler includes only builtin.h, so it knows nothing of a game in play.
#pragma once

#include "script/commands/builtin.h"
#include "script/game/game.h"

// Opens a handler. Many need no result, or no arguments.
#define HANDLER(name)                                                       \
    bool name(Game *game MAYBE_UNUSED, const Value *arguments MAYBE_UNUSED, \
              Value *result MAYBE_UNUSED)
