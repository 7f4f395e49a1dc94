// Pathfinding through the cells. Private to the world.
#pragma once

#include "engine/world/walk.h"

enum { PATH_MAX_CELLS = 65536 };

typedef struct {
    Point cell;
    const Actor *target; // If not NULL, any place beside it will do, and `cell` is unused.
    int32_t cell_limit;  // The most cells to look at.
    bool ignores_actors;
    bool ignores_movers; // Of solid events, only those at rest are walked round.
    bool avoids_pits;    // Even if the actor does not.
} PathGoal;

typedef enum { PATH_FOUND, PATH_NONE, PATH_TOO_FAR } PathOutcome;

// Gives the first steps of a shortest path to the goal. If it finds none, it gives the path to the
// nearest place that it did reach.
PathOutcome path_find(World *world, const Actor *actor, PathGoal goal, Path *path);

// Gives the first step of a shortest way to the player, past tiles and solid events at rest. It
// searches outward from the player, and all actors of one shape share that search until the player
// changes cell or a wall changes. Returns false, and leaves `path` alone, if there is no such step
// within PATH_MAX_CELLS.
bool path_find_far(World *world, const Actor *actor, Path *path);

// Drops the searches that path_find_far() keeps.
void floods_free(World *world);

// Whether `box` overlaps the target, or is less than a cell from it along one axis.
bool path_is_beside(const World *world, Box box, const Actor *target);

// Removes the first step from a path that is not empty, turns the actor that way and begins the
// step.
Trace path_begin_step(World *world, Actor *actor, Path *path);
