// Where the watch window goes on the desktop.
#pragma once

#include "engine/sdl/window.h"

#include <SDL.h>

// By how much to scale a tool's window, so that its text can be read on the game's monitor.
int32_t placing_scale(SDL_Window *game);

// Puts the two side by side, as far as they fit. `picture_px` is the size of the game's screen, to
// a smaller multiple of which its window may be shrunk; or 0, 0 to keep the window's size. The tool
// gets `wanted_px`, before scaling, as far as the desktop has room; with 0, 0 it shrinks to fit.
void place_side_by_side(SDL_Window *game, Point picture_px, SDL_Window *tool, Point wanted_px);
