// The tree of all plays that are kept. A waypoint is a state, known by the buttons that lead to it
// from its parent. Some also have a checkpoint, which saves replaying them.
#pragma once

#include "tools/explore/tester.h"

typedef struct Waypoint Waypoint;
struct Waypoint {
    Waypoint *parent; // NULL if it is played from a new game.
    int32_t holders;
    int32_t run_count;
    int64_t frames; // From a new game.
    int64_t used_round;
    Checkpoint *checkpoint; // Or NULL.
    bool has_won;           // The goal has held on the way.
    bool has_erred;         // A script has failed on the way.
    bool is_hunted;         // It has been searched for a dead end.
    InputRun runs[];
};

// A zeroed Trails has no waypoints.
typedef struct {
    ARRAY(Waypoint *) checkpointed; // It holds these.
    size_t waypoint_bytes;
    size_t checkpoint_bytes;
} Trails;

// Made of the frames of `input` from `first` up to `end`. The caller holds it.
Waypoint *waypoint_new(Trails *trails, Waypoint *parent, const InputLog *input, int64_t first,
                       int64_t end);

// Both take NULL too.
Waypoint *waypoint_hold(Waypoint *waypoint);
void waypoint_release(Trails *trails, Waypoint *waypoint);

// Takes over the checkpoint.
void waypoint_keep_checkpoint(Trails *trails, Waypoint *waypoint, Checkpoint *checkpoint);

// Drops the checkpoints that were used longest ago, until they take no more than that.
void trails_trim(Trails *trails, size_t most_bytes);

// These two change no waypoint, so any thread may call them.

// Puts the tester there, with no observer and no input so far.
void waypoint_visit(const Waypoint *waypoint, Tester *tester);

// Adds all its frames, from a new game.
void waypoint_list_input(const Waypoint *waypoint, InputLog *input);
