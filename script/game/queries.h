// Running what a tool has compiled into the content of a game that is already being played.
#pragma once

#include "script/game/game.h"

// Readies the game for the functions that its content has gained. Not during a run. Returns false,
// with the VM's fault set, past the limit on state.
bool game_fit_content(Game *game);

// Both of these take over `arguments`, which may be NULL if the function has no parameters. An
// object in `*result` is the caller's to release.

// Runs a function between two frames, or in one that the tracer has paused. Returns false if it
// faulted. If it waits, it goes on as a background script.
bool game_run_function(Game *game, int32_t function, ActorId owner, const Value *arguments,
                       Value *result);

// Runs a function that only reads, and leaves no mark on the game even if it faults: it then
// returns false, and the VM's fault says why. A tracer may call it, once the game has been fitted.
bool game_peek(Game *game, int32_t function, ActorId owner, const Value *arguments, Value *result);

// The same, for a function that is not among the program's own.
bool game_peek_at(Game *game, const Function *function, ActorId owner, const Value *arguments,
                  Value *result);
