// One frame of each way to move. Private to the world.
#pragma once

#include "engine/world/travel.h"

// What the buttons, or a route, ask of an actor in one frame.
typedef struct {
    bool steers; // If false, the actor keeps its velocity.
    Point way;   // Each part is -1, 0 or 1.
    Point reach; // If not zero: it goes at full speed at once, but no further than this.
    bool has_direction;
    Direction latest; // The direction that was pressed last, of those that are held.
    bool jump_pressed;
    bool jump_held;
    bool down_pressed;
    bool dash_pressed;
} Intent;

// One actor's turn in step 3 of the frame.
typedef struct {
    World *world;
    Actor *actor;
    Random *random;
} Turn;

// Converts an offset in cells to subpixels, clamped to POSITION_MAX.
Point cell_offset(const World *world, Point cells);

// Faces that way, unless its facing is locked.
void walk_face(Actor *actor, Direction direction);

// Free movement.

void free_steer(World *world, Actor *actor, const Intent *intent);

// The shift to one side, of at most `nudge`, that would clear the corner ahead. False if none does.
bool walk_find_nudge(World *world, const Actor *actor, Direction ahead, Direction *side,
                     int64_t *distance);

// The grid.

void grid_steer(World *world, Actor *actor, const Intent *intent);

// Begins a step, unless it is blocked. Nothing moves until step_advance().
Trace step_begin(World *world, Actor *actor, Point offset);

// Likewise by one cell, turning to it first, or aside at a slant.
Trace step_begin_facing(World *world, Actor *actor, Direction direction);

// Begins the step of a block that is pushed. With a `speed` of 0 it goes at its own.
bool step_begin_pushed(World *world, Actor *actor, Point offset, int32_t speed);

// Begins a step to the nearest free cell, if the actor is between cells.
void step_begin_settling(World *world, Actor *actor);

void step_advance(World *world, Actor *actor);

// The platformer. Returns what blocked it sideways, if anything did.
Trace platformer_move(World *world, Actor *actor, const Intent *intent);

// Finds the wall beside a platformer that has made its sideways move, and slides on it.
void wall_feel(World *world, Actor *actor, const Intent *intent);

// Whether a jump now would be one off a wall.
bool wall_allows_jump(const Actor *actor);

// Sends a platformer that has taken off away from the wall on the side `way`.
void wall_kick_off(Actor *actor, int32_t way);

static inline bool actor_is_wall_sliding(const Actor *actor) {
    return actor->motion != NULL && actor->motion->jump.wall.is_sliding;
}

// Whether a dash or a jump off a wall sets its speed and facing, in place of the buttons.
static inline bool actor_is_launched(const Actor *actor) {
    const Motion *motion = actor->motion;
    return motion != NULL &&
           (motion->dash.frames_left > 0 || motion->jump.wall.kick_frames_left > 0);
}

// The dash, of a free player or a platformer.

// Begins, counts down or ends a dash. Call it before the move, in each frame that buttons steer.
void dash_steer(Actor *actor, const Intent *intent);

// Ends a dash, if one is under way, at no more than the walking speed.
void dash_end(Actor *actor);

// Chasers, which keep their `spacing`.

// Turns a frame's move toward the player into one that other chasers leave room for: the same move,
// one to the side or back, or none.
Point crowd_steer(World *world, const Actor *actor, Point offset);

// Whether other chasers leave room at the end of a step by `offset`.
bool crowd_has_room(World *world, const Actor *actor, Point offset);

// Whether another chaser, to which it gives way, is too near where it stands.
bool crowd_is_pressing(World *world, const Actor *actor);

// Any kind of movement, for routes and behaviors.

// Begins a step on the grid, which may be blocked, or else a leg. The actor does not turn.
Trace walk_begin(World *world, Actor *actor, Point offset);

// Begins a hop over whatever is between, unless there is no room to land.
Trace walk_begin_hop(World *world, Actor *actor, Point cells);

// Begins a hop, whether or not there is room to land.
void hop_begin(Actor *actor, Point offset, int32_t frames);

// Whether a step, leg or hop is under way.
bool walk_is_busy(const Actor *actor);

// Advances the step, leg or hop by a frame. A leg that got nowhere is blocked, and stays under way.
Trace walk_on(World *world, Actor *actor);

// One frame of standing still on purpose.
void walk_stand(World *world, Actor *actor);

// One frame in which nothing steers the actor.
void walk_coast(World *world, Actor *actor);

// Zeroes the part of its velocity that walking sets.
void walk_halt(Actor *actor);

// Begins to walk one cell toward `other`, or away: by the longer axis, or else the shorter.
Trace walk_begin_relative(World *world, Actor *actor, const Actor *other, bool is_away);

// A random direction, of those that the actor can walk in.
Direction walk_random_direction(const Turn *turn);

// The turns of actors that something other than the buttons steers.

void route_take_turn(const Turn *turn);
void patrol_take_turn(const Turn *turn);
void behavior_take_turn(const Turn *turn);
void follower_take_turn(World *world, Actor *actor);

// Puts all who follow `leader`, or follow its followers, where it is.
void followers_gather(World *world, const Actor *leader);
