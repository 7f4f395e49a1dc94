// The play so far, in segments. Each is a packed snapshot and all that came from outside after it,
// so any moment can be reached by replaying a part of one.
#pragma once

#include "tools/debug/core/action.h"
#include "tools/debug/core/storage_log.h"

// Later than any that a play reaches, with room to add to.
#define LAST_TICK (INT64_MAX / 2)

typedef struct {
    int64_t tick; // At whose end it begins.
    Build *build;
    bool is_reload; // Else it begins as the one before it ends.

    void *packed;
    size_t packed_bytes;
    size_t state_bytes;

    // What a snapshot leaves out, but scripts or hosts can read.
    Controls controls;
    Buffer volumes;
    int32_t language;
    int64_t error_count;

    ARRAY(Action) actions;
    size_t bytes; // As they were counted when the next segment began.
} Segment;

// Segments are numbered from the first that there ever was. There are none while the game's state
// is too large to keep.
typedef struct {
    size_t most_bytes;
    InputLog *input_log;
    int64_t frames_before; // In the input log before tick 0.
    ARRAY(Segment *) segments;
    int64_t first_number;
    int64_t last_tick;
    int64_t next_segment_tick;
    size_t closed_bytes; // Of all segments but the last.
    StorageLog storage_log;
} Timeline;

// NULL if it is no longer kept, or has yet to be.
Segment *timeline_segment(const Timeline *timeline, int64_t number);

// The tick at which the next segment begins, or else the last tick.
int64_t timeline_segment_end(const Timeline *timeline, int64_t number);

int64_t timeline_last_number(const Timeline *timeline);
int64_t timeline_first_tick(const Timeline *timeline);
size_t timeline_bytes(const Timeline *timeline);

// The number of the last segment that begins at or before that tick.
int64_t timeline_number_at(const Timeline *timeline, int64_t tick);

// Whether a command from the console is waiting, which a snapshot leaves out.
bool has_outside_script(const Game *game);

// Whether it is time for one, and a snapshot of that game would leave nothing out.
bool timeline_wants_segment(const Timeline *timeline, const Game *game);

// Begins a segment with the game as it is at `last_tick`, and drops the oldest to make room.
void timeline_add_segment(Timeline *timeline, const Debuggee *debuggee, bool is_reload);

// The input of the frame that follows that tick.
Input timeline_input(const Timeline *timeline, int64_t tick);

void timeline_add_action(Timeline *timeline, Action action);

// Forgets all that follows that tick of that segment, but for its first `action_count` actions.
void timeline_cut(Timeline *timeline, int64_t number, int64_t tick, int32_t action_count);

void timeline_free(Timeline *timeline);

// The game as the segment begins; NULL only if memory is past the limit on state.
Game *segment_open(const Segment *segment, GameOptions options);
