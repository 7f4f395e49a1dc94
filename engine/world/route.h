// Routes: lists of steps that an actor walks, with any kind of movement. While it is on one,
// neither buttons nor its behavior move it.
#pragma once

#include "engine/math/geometry.h"
#include "engine/world/handle.h"

#include <stdbool.h>

enum {
    ROUTE_MAX_STEPS = 65536,
    ROUTE_MAX_COUNT = 4000000,
    ROUTE_DEFAULT_PATIENCE_FRAMES = 120,
};

typedef enum {
    ROUTE_WALK, // By `cells`, whose parts are -1, 0 or 1.
    ROUTE_FORWARD,
    ROUTE_BACK, // Without turning.
    ROUTE_RANDOM,
    ROUTE_TOWARD, // This step and the next three go by the route's target.
    ROUTE_AWAY,
    ROUTE_FACE_TARGET,
    ROUTE_REACH, // Finds a path to the target, and stops beside it.
    ROUTE_GO_TO, // Finds a way to the cell `cells`.
    ROUTE_FACE,  // The way that `cells` points.
    ROUTE_WAIT,  // `count` frames.
    ROUTE_JUMP,  // By `cells`, over whatever is between.
} RouteStepKind;

typedef struct {
    RouteStepKind kind;
    int32_t count; // How many times it is done; from 1 to ROUTE_MAX_COUNT.
    Point cells;   // Each part within ROUTE_MAX_COUNT.
} RouteStep;

typedef struct {
    const RouteStep *items;
    int32_t count;
} RouteSteps;

// What a route does about a step that is blocked.
typedef enum {
    BLOCKED_WAIT, // Tries for `patience_frames`, then gives the route up and reports a Stall.
    BLOCKED_SKIP, // Goes on with the next step.
    BLOCKED_STOP, // Ends the route.
    BLOCKED_PASS, // Is never blocked: the actor walks as a ghost.
} BlockedPolicy;

// Ends with NULL.
extern const char *const blocked_policy_names[];

typedef struct {
    RouteSteps steps;
    ActorId target; // NO_ACTOR is the player. Steps that need a target that is gone are skipped.
    BlockedPolicy blocked;
    int32_t patience_frames; // 0 is ROUTE_DEFAULT_PATIENCE_FRAMES.
    bool repeats;
    bool is_cutscene; // Set by a foreground script: only another such route can replace it.
} Route;

typedef enum {
    ROUTE_STARTED,
    ROUTE_REPLACED, // Started, in place of one that was not done and does not repeat.
    ROUTE_REFUSED,  // The actor is on a cutscene's route, is not on the map, or has too many steps.
} RouteStart;

// Copies the steps. The first is taken in the actor's next turn, once any grid step has ended.
RouteStart route_start(World *world, Actor *actor, const Route *route);

// Ends the actor's route, if it has one. Leaving the map does so too.
void route_stop(World *world, Actor *actor);

// False from the frame in which the last step ends, or the route is given up.
bool route_is_running(const Actor *actor);

// Whether the actor's last route was given up, or had a step skipped, for being blocked.
bool route_was_blocked(const Actor *actor);

// A route that was given up after waiting.
typedef struct {
    ActorId actor;
    ActorId blocker; // NO_ACTOR if it was a tile or the map's edge.
    Point cell;      // The cell that could not be entered, or reached.
    bool has_no_way; // A search for a path failed.
} Stall;
