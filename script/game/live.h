// Text on screen that follows the variables in it.
#pragma once

#include "script/game/game.h"

// What the live text with that key says now, for the caller to release. NULL if it faults, which is
// reported once, or if the game has no such text.
Text *live_text_now(Game *game, int64_t key);

// Brings every picture with a live text up to date.
void live_texts_refresh(Game *game);
