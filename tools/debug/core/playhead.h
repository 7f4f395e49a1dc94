// A playhead is a game at one place on the timeline. The shown one is played or replayed; others
// replay beside it, to search a history or to try out a command.
#pragma once

#include "tools/debug/change.h"
#include "tools/debug/core/timeline.h"

typedef struct Playhead Playhead;

typedef enum {
    MOMENT_COMMAND, // The first three are inside a script, which can be paused there.
    MOMENT_CHANGE,
    MOMENT_FAULT,
    MOMENT_BETWEEN, // Outside any script.
    MOMENT_ACTION,  // Just after an edit, a console command or a reload.
} Moment;

// Called at every moment at which a value may have changed. Returns whether to pause.
typedef bool Observer(void *context, const Playhead *playhead, Moment moment, Cause cause);

// A Playhead must not move in memory.
struct Playhead {
    Timeline *timeline;
    GameOptions options;
    LoggedStorage view;
    Debuggee debuggee;

    int64_t segment; // The number of its segment.
    int32_t actions_done;
    int64_t tick;
    bool is_mid_frame;
    int64_t step;      // How many moments inside scripts this frame has had.
    int64_t stop_step; // The `step` at which a replay pauses; or 0.
    Cause running;
    uint32_t commands_run; // The total of all fibers, including those that have ended.

    // The last command that began: its script's id, and its site.
    int64_t last_script;
    int32_t last_site;
    void (*turn_begins)(void *context); // Called as `last_script` changes; or NULL.

    Observer *observer; // Or NULL.
    void *observer_context;
    bool tells_of_commands; // The observer also gets MOMENT_COMMAND and MOMENT_CHANGE.
};

// Makes a playhead that has no game yet, and whose storage only replays.
void playhead_init(Playhead *playhead, Timeline *timeline, uint64_t seed);

// Takes over `game`, which was made with the playhead's `options`. The former game is freed, and
// writes no saves as it goes.
void playhead_take(Playhead *playhead, Game *game, Build *build);

// Runs a frame, or the rest of one, and returns whether it came to its end.
bool playhead_step(Playhead *playhead, Input input);

// Goes to the start of the segment with that number, before any of its actions.
bool playhead_open(Playhead *playhead, int64_t segment);

// Does the actions that are due, and replays at most to the end of that tick or of the segment.
// Returns whether the segment is over, but for any frame that was stopped midway.
bool playhead_replay(Playhead *playhead, int64_t tick);

// Replays the next frame as far as `other` has played it.
void playhead_catch_up(Playhead *playhead, const Playhead *other);

void playhead_free(Playhead *playhead);
