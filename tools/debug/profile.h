// Where the time of the last frames went. Only frames that are played are timed, never replays, and
// a reload starts afresh.
#pragma once

#include "tools/debug/debugger.h"

enum { PROFILE_FRAME_COUNT = 600 };

// A frame's costs: one for each FrameStep, and then these.
enum { COST_DRAWING = FRAME_STEP_COUNT, COST_DEBUGGER, COST_COUNT };

typedef struct {
    int64_t frame;
    int64_t costs_ns[COST_COUNT];
    const char *slowest_script; // Or "".
} FrameCost;

typedef ARRAY(FrameCost) FrameCosts;

// Up to PROFILE_FRAME_COUNT, oldest first.
FrameCosts debugger_frame_costs(Debugger *debugger, Arena *arena);

// The host's time for drawing the frame that was played last.
void debugger_note_drawing(Debugger *debugger, int64_t spent_ns);

// A script with all that it calls, summed over the events that run it.
typedef struct {
    const char *name;
    SourceLine source;
    double frame_ns; // On average, in the last second or two.
    double turns;    // In a frame, likewise.
} ScriptCost;

typedef ARRAY(ScriptCost) ScriptCosts;

// The slowest first.
ScriptCosts debugger_script_costs(Debugger *debugger, Arena *arena);

// The events of one template that move by a behavior, which is most of what movement costs.
typedef struct {
    const char *name; // Of the template, or of an event that has none.
    const char *behavior;
    SourceLine source;
    int32_t count;
} Crowd;

typedef ARRAY(Crowd) Crowds;

// Those on the map now, the largest first.
Crowds debugger_crowds(Debugger *debugger, Arena *arena);
