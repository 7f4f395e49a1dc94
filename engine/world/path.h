// Finding a way through the cells, by A*. Private to the world.
#pragma once

#include "engine/world/walk.h"

typedef struct {
    Point cell;
    const Actor *target; // If not NULL, any place beside it will do, and `cell` is unused.
    int32_t cell_limit;  // The most cells to look at.
    bool ignores_actors;
} PathGoal;

// Gives the beginning of a shortest way. If it finds none it returns false, and gives the way to
// the nearest place that it did find.
bool path_find(World *world, const Actor *actor, PathGoal goal, Path *path);

// Whether `box` overlaps the target, or is less than a cell from it along one axis.
bool path_is_beside(const World *world, Box box, const Actor *target);

// Takes the first step off a path that has one, turns that way and begins to walk it.
Trace path_begin_step(World *world, Actor *actor, Path *path);
