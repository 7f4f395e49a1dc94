// The watch window: a second window, beside the game's, that shows and operates a Debugger.
#pragma once

#include "engine/sdl/window.h"
#include "tools/debug/debugger.h"

#include <SDL.h>

typedef struct Watch Watch;

// Opens the watch window beside the game's, which keeps the keyboard and, with `may_shrink_game`,
// shrinks to make room. The debugger and the game's window must outlive it. On failure it adds the
// reason to `why` and returns NULL. Unless `edited_map` is NULL, it opens on the map editor and
// takes the keyboard; "" is the map in play. `memory` is what an earlier watch_close() left, or
// empty.
Watch *watch_open(Debugger *debugger, Window *game_window, bool may_shrink_game,
                  const char *edited_map, const Buffer *memory, Buffer *why);

// Replaces `memory` with the window's size, its panes, the pins and the breakpoints. Takes a NULL
// watch too, and then does nothing.
void watch_close(Watch *watch, Buffer *memory);

// Call it with every event of either window. Returns true if it used the event, which the game must
// then ignore. It may rewind or edit the game.
bool watch_take_event(Watch *watch, const SDL_Event *event);

// Whether the author has asked to close the watch window.
bool watch_is_dismissed(const Watch *watch);

// Call it on every turn of the loop: it reloads saved files, and redraws when that is due. Returns
// whether the game's window needs drawing, even though no frame may have run.
bool watch_tick(Watch *watch, int64_t now_ns);

// Adds the overlay to the game's picture, if it is turned on.
void watch_draw_overlay(const Watch *watch, DrawList *list);
