// The play so far, as a test of the game.
#pragma once

#include "tools/debug/debugger.h"

// Adds the input that `game` is about to be given to the log. debugger_step() does so itself; while
// there is no debugger the host must.
void record_frame(InputLog *log, const Game *game, Input input);

// Writes a new file, `tests/play_N.yaml` in the game's folder, that presses the same buttons up to
// the frame shown and asserts the pinned values. The test is run first, and is written only if it
// passes. Adds the path from the game's root, or why nothing was written, to `answer` and the log.
bool debugger_record_test(Debugger *debugger, Buffer *answer);
