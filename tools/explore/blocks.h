// Puzzles of blocks that are pushed: which events those are, and where they might be meant to go.
#pragma once

#include "engine/world/query.h"

bool is_like_a_block(const Actor *actor);

// Whether it has a tile with a tag, or an event that lies still and is not solid, such as a plate.
bool is_spot_for_block(const World *world, Point cell);

// Whether walls keep a block from ever being pushed out of the cell.
bool is_corner(const Terrain *terrain, Point cell);

// The pushes that take a block to one such spot, or now and then to any cell. It does not ask
// whether the player can get behind the block for each.
Way plan_pushes(const World *world, const Actor *block, Random *random);
