// The events that are placed on maps. Those of the current map all exist. One of another map exists
// only while its self variables have changed, something refers to it, or it travels, so a game
// costs no more for the maps that it is not on.
#pragma once

#include "script/game/game.h"

// Makes `placed` the events of that map, or of none with NOT_FOUND. Returns false, with the VM's
// fault set and the events as they were, past a limit.
bool placed_switch_map(Game *game, int32_t map);

// The event of a placement on any map, or NO_ACTOR if it does not exist now.
ActorId placed_find(const Game *game, const Placement *placement);

// Likewise, but makes it if need be. Returns NO_ACTOR, with the VM's fault set, past a limit.
ActorId placed_require(Game *game, const Placement *placement);

// Likewise for a tool that looks at it: until its self variables are changed, it is no part of a
// snapshot.
ActorId placed_peek(Game *game, const Placement *placement);

// Destroys the events of other maps that need not exist. Call it between frames' turns.
void placed_drop_unneeded(Game *game);
