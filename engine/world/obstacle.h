// The shapes that a cell's tiles put in a mover's way.
#pragma once

#include "engine/world/terrain.h"

typedef enum {
    OBSTACLE_NONE,
    OBSTACLE_CELL,    // All of the cell.
    OBSTACLE_PART,    // A smaller box, or a closed side, which has no thickness.
    OBSTACLE_LEDGE,   // A one-way floor: only the box's top counts.
    OBSTACLE_SLOPE,   // The part of the box that is under a line. Its `pass` may make it one-way.
    OBSTACLE_CEILING, // The part of the box that is over a line.
} ObstacleKind;

typedef struct {
    ObstacleKind kind;
    Box box;
    Pass pass;
    int64_t left_height; // Of a slope; of a ceiling, how far it hangs down.
    int64_t right_height;
} Obstacle;

static inline bool obstacle_is_slanted(const Obstacle *obstacle) {
    return obstacle->kind == OBSTACLE_SLOPE || obstacle->kind == OBSTACLE_CEILING;
}

// Whether it stops only platformers, and only from above.
static inline bool obstacle_is_one_way(const Obstacle *obstacle) {
    return obstacle->kind == OBSTACLE_LEDGE || obstacle->pass == PASS_ONE_WAY;
}

// The obstacle that a barrier is in the cell whose box is `cell`.
Obstacle obstacle_of_barrier(const Barrier *barrier, Box cell);

typedef void ObstacleVisitor(void *context, const Obstacle *obstacle);

// Calls `visit` for each obstacle in a cell. `is_raised` is for a mover who walks over overpasses.
void obstacles_visit(const Terrain *terrain, bool is_raised, Point cell, ObstacleVisitor *visit,
                     void *context);

bool obstacles_fill_cell(const Terrain *terrain, bool is_raised, Point cell);

// The box that stands for an obstacle while `mover` goes along `axis`. For a slope that is just the
// part that the mover could meet. Returns false if there is no such part.
bool obstacle_box_for(const Obstacle *obstacle, Box mover, Axis axis, Box *box);

// Whether `mover`, going that way, meets the inclined face of a slope or a ceiling.
bool obstacle_is_incline(const Obstacle *obstacle, Box mover, Direction direction);
