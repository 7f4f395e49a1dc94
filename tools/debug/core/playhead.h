// A game at a place on the timeline. The one that is shown is played or replayed; others replay
// beside it, to find a history or to try a command out.
#pragma once

#include "tools/debug/change.h"
#include "tools/debug/core/timeline.h"

typedef struct Playhead Playhead;

typedef enum {
    MOMENT_COMMAND, // These three are a script's, and the frame can be paused at them.
    MOMENT_CHANGE,
    MOMENT_FAULT,
    MOMENT_BETWEEN, // Outside any script.
    MOMENT_ACTION,  // Just after an edit, a console command or a reload.
} Moment;

// Told of every moment at which something may have changed. Returns whether to pause.
typedef bool Observer(void *context, const Playhead *playhead, Moment moment, Cause cause);

// It must not move.
struct Playhead {
    Timeline *timeline;
    GameOptions options;
    LoggedStorage view;
    Debuggee debuggee;

    int64_t segment; // Its number.
    int32_t actions_done;
    int64_t tick;
    bool is_mid_frame;
    int64_t step;      // How many of a script's moments this frame has had.
    int64_t stop_step; // At which a replay is to pause; or 0.
    Cause running;
    uint32_t commands_run; // The sum of each fiber's, and of those that have ended.

    Observer *observer; // Or NULL.
    void *observer_context;
    bool tells_of_commands; // Else it is spared MOMENT_COMMAND and MOMENT_CHANGE.
};

// It has no game yet, and is not live.
void playhead_init(Playhead *playhead, Timeline *timeline, uint64_t seed);

// Takes over `game`, which was made with the playhead's `options`. The former game writes nothing
// more.
void playhead_take(Playhead *playhead, Game *game, Build *build);

// Runs a frame, or the rest of one, and returns whether it came to its end.
bool playhead_step(Playhead *playhead, Input input);

// Goes to the start of the segment with that number, before any of its actions.
bool playhead_open(Playhead *playhead, int64_t segment);

// Does the actions that are due, and replays at most to the end of that tick or of the segment.
// Returns whether the segment is over, but for any frame that was stopped midway.
bool playhead_replay(Playhead *playhead, int64_t tick);

// Replays as much of the next frame as the other has played.
void playhead_catch_up(Playhead *playhead, const Playhead *other);

void playhead_free(Playhead *playhead);
