// Going from one map to another.
#pragma once

#include "script/game/game.h"

// Leaves the current map, if there is one, and puts the player on `map` among its events, which are
// all back in their places. With NOT_FOUND the player is on no map. Follow it with pages_refresh().
void map_enter(Game *game, int32_t map, Point position);

// Carries out the teleport in the game's requests.
void map_teleport(Game *game);

// If the player has walked over a joined edge, enters the map that is beyond it, and returns true.
bool map_cross_edge(Game *game);

// Puts a placed event that has no page in its place, as when its map is entered.
void map_put_back(Game *game, ActorId id);

// Takes over a terrain for a map's next visit. Returns false, with the VM's fault set, past the
// limit on state; the terrain is then freed.
bool map_keep_tiles(Game *game, int32_t map, Terrain terrain);
void maps_free_kept_tiles(Game *game);
