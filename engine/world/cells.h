// Ways and lines from cell to cell, for games that think in cells. Only tiles count, not actors.
#pragma once

#include "engine/containers/array.h"
#include "engine/world/terrain.h"

typedef ARRAY(Point) CellList;

// Finds a shortest way, in steps along the axes, and adds its cells after `from` to `way`. Returns
// false if there is none. Both ends must be on the map. Adds the cells looked at to `*looked_at`.
bool cells_find_way(const Terrain *terrain, Point from, Point to, CellList *way,
                    int64_t *looked_at);

// Whether no cell between the two is blocked. It is the same from either end.
bool cells_are_in_sight(const Terrain *terrain, Point a, Point b);
