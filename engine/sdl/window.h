// A resizable window that shows draw lists. The caller reads SDL's events.
#pragma once

#include "engine/sdl/asset_cache.h"
#include "engine/view/draw.h"

typedef struct Window Window;

typedef struct {
    const char *title;
    Point size_px; // Of the picture.
    int32_t scale; // With 0, the largest that leaves room on the desktop.
    bool fullscreen;
    bool vsync; // Give it to one window only: two would halve the frame rate.

    // The picture takes the size of the window, at a fixed scale, as a tool's does. Otherwise it
    // keeps its size and is scaled up by a whole number, as a game's is.
    bool fills;

    // The window has just the picture's size, for a browser to scale and to fill the screen with.
    bool is_fixed;

    AssetCache *assets; // Must outlive the window. May be NULL if it shows no images.
} WindowOptions;

// Starts SDL's video. On failure it adds the reason to `why` and returns NULL. Having no display is
// a failure, unless SDL_VIDEODRIVER asks for a driver that needs none.
Window *window_open(const WindowOptions *options, Buffer *why);

// Takes NULL too.
void window_close(Window *window);

// `art` may be NULL if the list has no images.
void window_show(Window *window, const DrawList *list, const Art *art);

// Drops the glyphs that it has drawn. Call it before showing another Art.
void window_forget_fonts(Window *window);

// Drops every texture. Call it on SDL_RENDER_DEVICE_RESET.
void window_forget_art(Window *window);

// The size of the picture, and a new one for it after a reload, which keeps its scale if it can.
Point window_size_px(const Window *window);
void window_set_size_px(Window *window, Point size_px);

void window_set_title(Window *window, const char *title);
void window_toggle_fullscreen(Window *window);

// The pixel of the picture at a position from one of SDL's mouse events; it may be outside it.
Point window_to_picture(const Window *window, Point mouse);

// Has an input method show its candidates beside this part of the picture.
void window_place_input_method(const Window *window, Rect caret_px);

// What SDL's events call this window.
uint32_t window_id(const Window *window);
