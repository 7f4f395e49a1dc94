// An actor's movement in progress: its step, jump, route and so on. Private to the world. A zeroed
// Motion is the same as none.
#pragma once

#include "engine/world/world.h"

enum { TRAIL_MAX_POINTS = 64, PATH_MAX_STEPS = 32, HOP_MAX_FRAMES = 120 };

// A step on the grid. It is under way while some of it is left.
typedef struct {
    Point whole;
    Point left;
    int32_t pushed_speed; // If above 0, used in place of the actor's own.
    bool has_turned_back;
} Step;

// A route's jump, seen from above.
typedef struct {
    Point whole;
    int32_t frames;
    int32_t frames_left;
} Hop;

// What a platformer has used since it last had a footing, by AirMove. A count is below 0 if a
// script has given it more than its movement does.
typedef struct {
    int32_t counts[AIR_MOVE_COUNT];
} AirMoves;

// The wall that a platformer in the air is beside, or last was.
typedef struct {
    int32_t way;               // -1 if it is on the left, 1 on the right, 0 if there is none.
    int32_t grace_frames_left; // While above 0, it can jump off the wall.
    int32_t kick_frames_left;  // While above 0, it flies from the wall and cannot be steered.
    bool is_near;
    bool is_sliding;
} Wall;

typedef struct {
    int32_t frames_left; // The current frame counts.
    int32_t rest_frames_left;
    int32_t buffer_frames_left;
} Dash;

// A platformer's time in the air. Landing clears it.
typedef struct {
    int32_t coyote_frames_left;
    int32_t buffer_frames_left;
    int32_t rise_frames_left; // Of a timed jump.
    AirMoves used;
    Wall wall;
    bool is_held;   // The jump button has been held since take-off.
    bool is_forced; // A script is holding the jump.
    bool is_wanted; // A script asks for a jump in the next turn.
    bool is_climbing;
} Jump;

// The first steps of a path through the cells: two bits for each Direction, the first lowest.
typedef struct {
    uint64_t steps;
    int32_t count;
} Path;

// How far along a list of steps an actor is. A step counts as done once it has begun.
typedef struct {
    int32_t step;
    int32_t times_done;
    int32_t wait_frames_left;
    int32_t blocked_frames;
    bool waits_to_land;
    bool is_seeking; // The leg under way is part of `path`.
    Path path;
} Progress;

// A place on a trail, and how the leader got there from the one before.
typedef struct {
    Point position;
    int32_t hop_frames; // Above 0 if it hopped.
    bool is_rising;     // In a platformer's jump.
} Footstep;

// Where a follower's leader has been, and it has not.
typedef struct {
    ActorId leader;
    int32_t gap_px;
    int32_t count;
    bool is_rising; // The last stretch that the follower went was part of a jump.
    Footstep points[TRAIL_MAX_POINTS];
} Trail;

struct Motion {
    Step step;
    Point leg; // Off the grid: what is left of the stretch that a route or behavior is walking.
    Hop hop;
    Jump jump;
    Dash dash;
    int32_t knock_frames_left;
    int32_t timer_frames_left[TIMER_COUNT];
    bool is_off_grid; // It was thrown or shoved, and has yet to step back.

    // These hold for one frame.
    bool is_crushed;
    bool just_jumped;
    bool just_landed;
    bool just_dashed;

    Route route; // Owns its steps. They are NULL if no route is running.
    Progress route_progress;
    bool was_blocked;

    Progress patrol_progress;
    int32_t rest_frames_left;
    bool has_home;
    Point home; // Where its behavior began.

    Trail *trail;
};

// The actor's Motion, which is made on first use.
Motion *motion_of(Actor *actor);

// Frees the actor's Motion, which ends all movement in progress.
void motion_free(Actor *actor);

// Ends a step, a leg or a hop where the actor now is.
void motion_stop_walking(Actor *actor);

static inline bool actor_is_stepping(const Actor *actor) {
    return actor->motion != NULL && !point_is_zero(actor->motion->step.left);
}

static inline bool actor_is_hopping(const Actor *actor) {
    return actor->motion != NULL && actor->motion->hop.frames_left > 0;
}

// The part of a hop that is still to go.
static inline Point hop_left(Hop hop) {
    int64_t frames = int_max(hop.frames, 1);
    return (Point){(int32_t)((int64_t)hop.whole.x * hop.frames_left / frames),
                   (int32_t)((int64_t)hop.whole.y * hop.frames_left / frames)};
}

static inline bool actor_is_following(const Actor *actor) {
    return actor->motion != NULL && actor->motion->trail != NULL;
}

static inline bool actor_is_platformer(const Actor *actor) {
    return actor->movement->kind == MOVEMENT_PLATFORMER;
}

static inline bool actor_is_player(const World *world, const Actor *actor) {
    return world_id_of(world, actor) == world->player;
}

// Brings an actor that has gone round a map that wraps back within it. A move may leave it outside
// until then, so that the distance that it went can be measured.
void actor_wrap(World *world, Actor *actor);

// Starts the count of actor_pose_frames() anew.
void actor_begin_pose(const World *world, Actor *actor);

// Whether the actor's turn would change nothing, so that it can be skipped.
bool actor_is_at_rest(const World *world, const Actor *actor);

// Gives the actor turns from the next frame on, unless it is at rest.
void actor_wake(World *world, Actor *actor);

// Likewise, even if it is at rest.
void actor_keep_awake(World *world, Actor *actor);

// Puts the actors from `first` on in event order.
void ranked_sort(RankedList *list, int32_t first);

static inline Ranked ranked(const World *world, const Actor *actor) {
    return (Ranked){actor->order, world_id_of(world, actor)};
}

// Whether this frame has done so much work that it must be cut short.
bool world_is_spent(World *world);

// Gives the actor its own copy of `movement`, without updating the index or the contacts.
void actor_own_movement(Actor *actor, const Movement *movement);

// Puts the camera where its rule says at once, whatever it was gliding to.
void camera_snap(World *world);
