// Questions about the world. None changes it. For tiles, see also terrain.h.
#pragma once

#include "engine/world/world.h"

// The event that answers the action button, or NO_ACTOR: the nearest that the player overlaps, or
// faces within half a cell or across counters.
ActorId world_action_target(const World *world);

// Whether two actors' hurt boxes overlap. False if either is off the map.
bool actors_overlap(const World *world, const Actor *a, const Actor *b);

// The distance between the centres of two actors' boxes, in pixels.
double actors_distance(const World *world, const Actor *a, const Actor *b);

// Each replaces the list with actors on the map that have the tag, in event order; any will do if
// `tag` is negative. The first finds those that overlap `actor` or share a stretch of its edge.
// Both go by hurt boxes, but a solid actor touches with its body too.
void world_touching(const World *world, const Actor *actor, int32_t tag, ActorIds *found);
void world_actors_in(const World *world, Box box, int32_t tag, ActorIds *found);

// Whether a tile with the tag is in the cell that holds the actor's feet or, for a platformer on
// the ground, is the one it stands on.
bool world_stands_on_tag(const World *world, const Actor *actor, int32_t tag);

// Whether the actor overlaps a tile with the tag, or is flush against it.
bool world_touches_tag(const World *world, const Actor *actor, int32_t tag);

// Whether the actor could move by the whole offset, along x and then y.
bool world_can_move(const World *world, const Actor *actor, int64_t dx, int64_t dy);

// Whether no tile, edge or solid event is between the centres of the two.
bool world_can_see(const World *world, const Actor *actor, const Actor *other);

// Likewise, and no pit that the actor avoids.
bool world_can_head_for(const World *world, const Actor *actor, const Actor *other);

// Whether the actor overlaps something that would stop it.
bool world_is_stuck(const World *world, const Actor *actor);

// The actor's own position if it is not stuck; or else the nearest cell, up to 256 away from it or
// from the map's edge, at which it would not be. Returns false if there is none.
bool world_nearest_free_place(const World *world, const Actor *actor, Point *position);

// Whether the player is on the map, and within the actor's `range`.
bool behavior_notices_player(const World *world, const Actor *actor);

enum { WAY_MAX_STEPS = 32, WAY_MAX_CELLS = 4096 };

typedef struct {
    uint8_t steps[WAY_MAX_STEPS]; // Each is a Direction.
    int32_t count;
    bool can_arrive; // If not, it leads to the nearest of the WAY_MAX_CELLS that were looked at.
} Way;

// For a tool that steers: the first steps of a shortest way round walls and pits, to a place beside
// `target`, or with NULL to `cell`.
Way world_plan_way(World *world, const Actor *actor, Point cell, const Actor *target);
