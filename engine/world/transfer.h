// The world's state in snapshots and saves. To read one, into a world fresh from world_init():
//   1. world_enter_map() with the map that it was on;
//   2. create every actor, and world_set_player(), so that LINK_ACTOR finds them;
//   3. actor_transfer() for each, in any order;
//   4. world_transfer().
// The caller keeps which map it is, and each actor's `order` and page.
#pragma once

#include "engine/archive/archive.h"
#include "engine/world/world.h"

// Transfers one actor, in the archive's current group. `declared` is what its page makes of it,
// with `position` at its `at`, and with the `on_map` that is usual for it: what is the same is not
// written, and in reading, all that was not written is taken from there.
void actor_transfer(Archive *archive, World *world, Actor *actor, const Actor *declared);

// Goes on from `hash` with how an actor looks and moves, apart from where it is and since when.
uint64_t actor_hash(uint64_t hash, const Actor *actor);

// Transfers the camera, the contacts, the changed tiles and the buttons' order, in the archive's
// current group. Call it between frames.
void world_transfer(Archive *archive, World *world);

// The changed tiles alone, likewise. Reading returns false if some no longer fit the map.
bool terrain_transfer(Archive *archive, Terrain *terrain);
