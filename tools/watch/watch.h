// The watch window: a second window, beside the game's, that shows and operates a Debugger.
#pragma once

#include "engine/sdl/window.h"
#include "tools/debug/debugger.h"

#include <SDL.h>

typedef struct Watch Watch;

// Opens it beside the game's window, which keeps the keyboard and which, with `may_shrink_game`,
// makes room. Both must outlive it. On failure it adds the reason to `why` and returns NULL.
Watch *watch_open(Debugger *debugger, Window *game_window, bool may_shrink_game, Buffer *why);

// Takes NULL too.
void watch_close(Watch *watch);

// Show it every event, of either window. Returns whether it took it, so that the game must not.
// It may rewind or edit the game.
bool watch_take_event(Watch *watch, const SDL_Event *event);

// Whether the author has asked to close it.
bool watch_is_dismissed(const Watch *watch);

// Call it on every turn of the loop: it takes up saved files, and redraws when that is due. Returns
// whether the game's window needs drawing, even though no frame may have run.
bool watch_tick(Watch *watch, int64_t now_ns);

// Adds the overlay to the game's picture, if it is turned on.
void watch_draw_overlay(const Watch *watch, DrawList *list);
