// The timeline is the play so far, in segments. A segment is a compressed snapshot and the actions
// that followed it. With the input log, any moment can be reached by replaying a part of one.
#pragma once

#include "tools/debug/core/action.h"
#include "tools/debug/core/storage_log.h"

// A tick later than any play reaches. Adding to it does not overflow.
#define LAST_TICK (INT64_MAX / 2)

typedef struct {
    int64_t tick; // The segment begins at the end of this tick.
    Build *build;
    bool is_reload; // It begins with a reload, so its state may differ from the last one's end.

    void *packed;
    size_t packed_bytes;
    size_t state_bytes;

    // What a snapshot leaves out, but scripts or hosts can read.
    Controls controls;
    Buffer volumes;
    int32_t language;
    int64_t error_count;

    ARRAY(Action) actions;
    size_t bytes; // Its size, counted when the next segment began.
} Segment;

// Segments keep their numbers when older ones are dropped. There are none while the game's state is
// too large to keep.
typedef struct {
    size_t most_bytes;
    InputLog *input_log;
    int64_t frames_before; // In the input log before tick 0.
    ARRAY(Segment *) segments;
    int64_t first_number;
    int64_t last_tick;
    int64_t next_segment_tick;
    size_t closed_bytes; // The size of all segments but the last.
    StorageLog storage_log;
} Timeline;

// The segment with that number; NULL if it has been dropped or has not begun.
Segment *timeline_segment(const Timeline *timeline, int64_t number);

// The tick at which the next segment begins, or else the last tick.
int64_t timeline_segment_end(const Timeline *timeline, int64_t number);

int64_t timeline_last_number(const Timeline *timeline);
int64_t timeline_first_tick(const Timeline *timeline);
size_t timeline_bytes(const Timeline *timeline);

// The number of the last segment that begins at or before that tick.
int64_t timeline_number_at(const Timeline *timeline, int64_t tick);

// Whether a console command is still waiting. A snapshot would leave its script out.
bool has_outside_script(const Game *game);

// Whether a new segment is due, and a snapshot of the game would leave nothing out.
bool timeline_wants_segment(const Timeline *timeline, const Game *game);

// Begins a segment with the game as it is at `last_tick`, and drops the oldest to make room.
void timeline_add_segment(Timeline *timeline, const Debuggee *debuggee, bool is_reload);

// The input of the frame that follows that tick.
Input timeline_input(const Timeline *timeline, int64_t tick);

void timeline_add_action(Timeline *timeline, Action action);

// Drops everything after `tick`, the input included. The segment `number` becomes the last, and
// keeps its first `action_count` actions.
void timeline_cut(Timeline *timeline, int64_t number, int64_t tick, int32_t action_count);

void timeline_free(Timeline *timeline);

// Makes the game as it was at the segment's start. Returns NULL only if that would pass the limit
// on state. It is quicker with a `model` of the same content; that may be NULL.
Game *segment_open(const Segment *segment, const Game *model, GameOptions options);
