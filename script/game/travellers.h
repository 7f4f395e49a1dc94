// Events that come through doors after the player, because they have a `comes_after`. On its way
// such an event has no page. A placed one that has arrived stays among `elsewhere`, unless the map
// is its own.
#pragma once

#include "script/game/game.h"

// NULL unless the event is on its way, or is a placed one that has come to another map.
const Traveller *traveller_find(const Game *game, ActorId id);

bool event_is_on_its_way(const Game *game, ActorId id);
bool event_is_of_another_map(const Game *game, ActorId id);

// Whether the event belongs to the current map or has come to it, and so can have a page.
bool event_is_here(const Game *game, ActorId id);

// Adds the player, and the events that are here or on their way, in event order. Spawned ones that
// have been destroyed may be among them.
void events_list_here(const Game *game, ActorIds *ids);

// The player is about to go through a door, which `leaves_map` or else leads to another place on
// it. Takes those who will come along off the map. Any who are on their way start counting anew.
void travellers_set_out(Game *game, bool leaves_map);

// Makes the place where the player now is the one at which they will arrive.
void travellers_aim(Game *game);

// Part of step 7 of the frame: lets a frame pass, and brings in those whose time has come.
void travellers_advance(Game *game);

// For reading a save.
void traveller_add(Game *game, Traveller traveller);
