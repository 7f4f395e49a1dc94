// Turns a game's state into a list of things to draw. Nothing here changes the state.
#pragma once

#include "engine/stage/stage.h"
#include "engine/view/draw.h"
#include "engine/world/world.h"

// All that is drawn in one frame.
typedef struct {
    const World *world;
    const Stage *stage;
    int64_t frame;         // The game's, by which tiles and Looks are timed.
    Color background;      // Where the map has none of its own. It is laid over black.
    ActorIds fading;       // Erased actors that are still drawn. The list is only borrowed.
    const DrawList *marks; // A tool's overlay on the map, over all but a message. May be NULL.
    bool is_plain;         // No darkness or weather hides the map.

    // view_shot() fills these in: the part of the map that is seen, before it is zoomed.
    Point camera_px;
    Point view_px;
} Shot;

// Replaces the list with all that the screen shows, and keeps its memory.
void view_shot(DrawList *list, Shot shot);

// Adds one layer of the map. The shot needs only its world's terrain, its frame and its view.
void view_layer(DrawList *list, Shot shot, int32_t index);

// Where the next letter of the name that is being entered will stand.
Rect view_name_caret(const Stage *stage);

// Adds there the text that an input method is composing, which is no part of the state.
void view_name_composing(DrawList *list, const Stage *stage, const char *text);

// The map pixel that is drawn at the screen's top left corner, shaking included.
Point view_camera_px(Shot shot);
