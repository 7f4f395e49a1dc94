// A game's state -> a list of things to draw. Nothing here changes the state.
#pragma once

#include "engine/stage/stage.h"
#include "engine/view/draw.h"
#include "engine/world/world.h"

typedef struct {
    const World *world;
    const Stage *stage;
    int64_t frame;    // The game's, by which tiles and Looks are timed.
    Color background; // Where the map has none of its own. It is laid over black.
    ActorIds fading;  // Erased actors that are still drawn. The list is only borrowed.
} Scene;

// Replaces the list with all that the screen shows, and keeps its memory.
void view_scene(DrawList *list, Scene scene);

// The map pixel that is drawn at the screen's top left corner, shaking included.
Point view_camera_px(Scene scene);
