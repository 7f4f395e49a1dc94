// A second game that is in the same state, made by copying: far quicker than a snapshot and its
// restoring, but only for the same content.
#pragma once

#include "script/game/game.h"

// Call it between frames. The clone has no Storage until it is given one, and no output. It shares
// nothing that changes with `game`, but for counts of references: keep both on one thread.
Game *game_clone(const Game *game);
