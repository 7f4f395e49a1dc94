// The swept test, which every move goes through. It changes nothing. Private to the world.
#pragma once

#include "engine/world/motion.h"
#include "engine/world/obstacle.h"

// An actor as the swept test sees it. Change the fields to test a move that it is not making.
typedef struct {
    const World *world;
    const Actor *actor;
    Box box;
    Level level;
    bool ignores_tiles; // It ignores the map's edges too.
    bool ignores_actors;
    bool ignores_movers; // Of solid events, only those at rest stop it.
    bool crosses_joins;
    bool lands_on_ledges;
    bool avoids_pits;
    bool sees_held_cells; // A walker part way through a step fills both its cells.
    const Actor *ignored;
    int64_t *work; // If not NULL, grows by what the test costs.
} Mover;

// Both make a Mover for an actor. mover_of() counts its tests toward the frame's limit on work.
Mover mover_asking(const World *world, const Actor *actor);
Mover mover_of(World *world, const Actor *actor);

static inline void mover_spend(const Mover *mover, int64_t work) {
    if (mover->work != NULL) {
        *mover->work += work;
    }
}

static inline bool mover_may_leave(const Mover *mover, Direction side) {
    const Map *map = mover->world->terrain.map;
    return (map->open_edges >> side & 1) != 0 ||
           (mover->crosses_joins && map_join_beside(map, side, mover->box) != NULL);
}

// Whether the cell has a tile with the tag `pit`, for one on that level.
bool world_is_pit(const World *world, Level level, Point cell);

typedef struct {
    int64_t distance;   // How far the mover can go.
    bool is_blocked;    // `distance` is less than was asked for.
    const Actor *actor; // What blocked it: of several, a tile, or else the first in event order.
    Obstacle obstacle;
    Point cell; // Where it was blocked.
} Trace;

// Sweeps the box one way. A mover that is inside something may go toward the nearer way out.
Trace trace(const Mover *mover, Direction direction, int64_t distance);

// Sweeps along x and then y, as far as the first block.
Trace trace_offset(Mover mover, int64_t dx, int64_t dy);

// Sweeps downward. The result is blocked if a floor is directly under the box.
static inline Trace trace_floor(const Mover *mover) {
    return trace(mover, DIRECTION_DOWN, 1);
}

bool mover_is_stuck(const Mover *mover);

// A quick test. If it is true, no trace that keeps inside `area` can be blocked. It needs a mover
// that does not see held cells.
bool mover_is_alone_in(const Mover *mover, Box area);

// The least distance that way, up to `limit`, at which the box would not be stuck; or -1.
int64_t mover_clearance(Mover mover, Direction direction, int64_t limit);

// Whether `other` is something that the mover cannot pass, going that way.
bool mover_is_stopped_by(const Mover *mover, const Actor *other, Direction direction);

// The level that it would be on with its box where it is now.
Level mover_next_level(const Mover *mover);

// Whether actors on these levels can touch. One on an overpass and one under it cannot.
static inline bool levels_meet(Level a, Level b) {
    return a == b || a == LEVEL_RAMP || b == LEVEL_RAMP;
}
