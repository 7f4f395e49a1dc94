// A few frames of any game, over quickly. A script may lawfully take seconds over one frame, so the
// game is watched as a debugger would watch it, and given up once it has worked too long.
#pragma once

#include "script/compile/compile.h"
#include "script/game/game.h"

// Plays with buttons, and draws. Returns false if it gave up, which leaves the game in the middle
// of a frame. Only content that was compiled for debugging can be given up.
bool play_briefly(Game *game);

// Requires that the game's snapshot can be read back.
void require_sound_snapshot(Game *game);

// Compiles, for debugging, a game that has no errors.
Compiler *compile_folder(const char *path);
