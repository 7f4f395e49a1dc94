// Run-time errors and warnings, as diagnostics in the game's output.
#pragma once

#include "script/game/game.h"

// Reports the VM's fault at the place where `thread` stopped, with the frame, the event and the
// chain of calls.
void fault_report(Game *game, const Thread *thread, ActorId owner);

// Adds the chain of calls of a thread that has begun to the last diagnostic.
void fault_note_calls(const Game *game, Diagnostics *diag, const Thread *thread);

// Reports the VM's fault as one that no script can go on from, and ends the game.
void fault_stop_game(Game *game, Span span);

// For the native of a command that WAITS. A script's place is known only once it has stopped, so
// the scheduler reports the warning at the YIELD that follows.
void script_warn(Game *game, const char *name, const char *format, ...) PRINTF_LIKE(3, 4);
void faults_report_warning(Game *game, const Fiber *fiber);

// Where a script that is not running has stopped, or else where it begins.
Span fiber_span(const Game *game, const Fiber *fiber);

// Warns of each route that the world has given up in this frame, at the script that waits for it.
void faults_report_stalls(Game *game);
