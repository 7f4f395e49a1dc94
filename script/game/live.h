// Texts and bars on screen that follow the variables in them.
#pragma once

#include "script/game/game.h"

// Each works out the value with that key, with `owner` (or NO_OWNER) as `this`. If it faults, which
// is reported once, or the game has no such value, the result is NULL or `fallback`.
Text *live_text_now(Game *game, int64_t key, ActorId owner); // For the caller to release.
double live_real_now(Game *game, int64_t key, ActorId owner, double fallback);

// Brings every picture with a live value up to date.
void live_pictures_refresh(Game *game);
