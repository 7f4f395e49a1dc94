// Boxes, blocked cells and event names, over the game's own picture.
#pragma once

#include "engine/view/draw.h"
#include "script/game/game.h"

// Adds to the list. `selected` stands out, and may be NO_ACTOR.
void overlay_draw(DrawList *list, const Game *game, ActorId selected);

// The cell of the map at that pixel of the screen.
Point overlay_cell_at(const Game *game, Point screen_px);

// The smallest event whose box holds that pixel of the screen, or NO_ACTOR.
ActorId overlay_event_at(const Game *game, Point screen_px);
