// What a Debugger holds, and what the files of this folder ask of each other.
#pragma once

#include "tools/debug/breakpoints.h"
#include "tools/debug/core/playhead.h"
#include "tools/debug/core/watched.h"
#include "tools/debug/history.h"
#include "tools/debug/log.h"
#include "tools/debug/reload.h"
#include "tools/debug/variables.h"

typedef struct {
    PauseReason reason;
    Buffer text;
    int64_t serial;
    PauseReason reason_at_frame_end; // Of a pause that has to wait for that.

    Go how;
    int64_t script; // That a step follows, or NOT_FOUND for any.
    int32_t depth;  // Of its calls, when the step began.
    bool is_step_new;

    int32_t speed_percent;
    int32_t owed_percent; // Of a frame.
    bool stops_at_errors;
} Pacing;

typedef struct {
    int32_t id;
    BreakKind kind;
    bool is_enabled;
    int64_t hit_count;
    char *path;
    int32_t line;
    WatchedValue *watched; // Unless it is at a line.
    bool was_true;
} Breakpoint;

typedef struct {
    ARRAY(Breakpoint) list;
    int32_t next_id;
    int32_t watched_count;  // Of those that are enabled.
    ARRAY(int32_t) at_site; // By site: one more than a position in `list`, or 0.
} Breakpoints;

typedef struct {
    WatchedValue *watched; // Or NULL.
    Changes changes;       // Oldest first.
} ChangeLog;

typedef struct {
    ChangeLog live;

    // The past is dug up a segment at a time, newest first.
    ChangeLog past;
    Playhead searcher;
    bool is_searching;
    int64_t oldest_tick;
} History;

typedef struct {
    LogRows rows;
    int32_t first;         // Those before it have been dropped.
    int32_t notices_taken; // From the game's output.
    int32_t problems_taken;
} Log;

enum { PIN_KEPT_SAMPLES = 8192 };

typedef struct {
    WatchedValue *watched;
    double *samples; // A ring, by tick.
    int64_t first_tick;
    int64_t end_tick; // One past the last.
} Pin;

// How a row in view looked when it was last asked for.
typedef struct {
    uint64_t hash;
    int64_t changed_tick; // Or NOT_FOUND.
    int64_t seen_tick;
} SeenRow;

typedef struct {
    ARRAY(char *) unfolded;
    Buffer filter;

    Arena match_arena;
    NameTable matches; // Their keys.
    bool has_matches;
    int64_t match_tick;

    Arena seen_row_arena;
    NameTable seen_row_keys;
    ARRAY(SeenRow) seen_rows;
} Outline;

typedef struct {
    Files *files; // As they were last listed.
    uint64_t listed_stamp;
    uint64_t read_stamp;
    int64_t next_look_ns;
    Build *last_read; // It may have errors.
    Build *newest;    // The last that had none.
    Reload news;      // That the next poll is to give.
    bool is_quiet;    // The next change is the debugger's own.
} Reloader;

struct Debugger {
    DebugOptions options;
    Timeline timeline;
    Playhead shown;
    bool is_rewound;
    bool repeats_frame; // The next frame is one that was undone, and takes `repeated_input`.
    Input repeated_input;
    SoundCues cues; // That the console asked for between two frames.

    Pacing pacing;
    Breakpoints breakpoints;
    History history;
    Log log;
    ARRAY(Pin) pins;
    Outline outline;
    Reloader reloader;
};

static inline const Debuggee *debuggee_of(const Debugger *debugger) {
    return &debugger->shown.debuggee;
}

// ---- debugger.c ----

// Frees the buffer, and gives its text in the arena.
const char *arena_take(Arena *arena, Buffer *buffer);

void debugger_add_segment(Debugger *debugger, bool is_reload);

// Plays the rest of a frame that has been stopped, with no more stops.
void debugger_finish_frame(Debugger *debugger);

// To be called when the shown game may have gone into another build. It lets go of `former`.
void debugger_leave_build(Debugger *debugger, Build *former);

// ---- carry.c ----

// A game of `content` that goes on from `former` and has the edited declared values; or NULL.
// `build` is that of the content, and gets the losses and the offers. It may be NULL.
Game *carry_over(Game *former, const Content *content, Build *build, GameOptions options,
                 Buffer *why);

// A value, in the version of the game that holds it.
typedef struct {
    const Content *content;
    Type type;
    Value value;
} Held;

// Rows and commons go by name, and an int matches the equal real.
bool values_match(Held a, Held b);

// ---- offers.c ----

// Takes the fields of an Offer. Adding one twice does nothing.
void offer_add(Build *build, const char *key, const char *setting);

// Adds those that are open in the shown game to the build that it is about to go into.
void offers_pass_on(Debugger *debugger, Build *next);

void offers_forget_later(Debugger *debugger);

// ---- console.c ----

// Does the action now, and keeps it for replays. Returns false if it was refused.
bool debugger_carry_out(Debugger *debugger, Action action, Buffer *answer);

// ---- pacing.c ----

void pacing_pause(Debugger *debugger, PauseReason reason);

// Returns whether a step or an error stops the script at that moment.
bool pacing_check(Debugger *debugger, Moment moment);
void pacing_end_frame(Debugger *debugger);

// ---- rewind.c ----

// Makes the shown tick the last, if the game was rewound.
void rewind_forget_later(Debugger *debugger);

// Undoes a frame that is stopped midway, and keeps its input for the next. Returns false, with
// nothing done, if that would undo an edit or a console command.
bool rewind_to_frame_start(Debugger *debugger);

// ---- breakpoints.c ----

// Returns whether one is hit, which it then describes in the pause's text.
bool breakpoints_check(Debugger *debugger, Moment moment, Cause cause);

void breakpoints_reset(Debugger *debugger);
void breakpoints_move(Debugger *debugger, const Build *former);
bool breakpoints_have_line(const Debugger *debugger, SourceLine line);
bool breakpoints_have_key(const Debugger *debugger, const char *key);

// Into an empty list. What they have seen of a game is left behind.
void breakpoints_copy(Breakpoints *to, const Breakpoints *from);

void breakpoints_free(Breakpoints *breakpoints);

// ---- history.c ----

// An Observer, with a ChangeLog as its context.
bool change_log_check(void *context, const Playhead *playhead, Moment moment, Cause cause);

void history_forget_later(Debugger *debugger);

// ---- log.c ----

// A text of several lines takes several rows.
void log_add(Debugger *debugger, LogKind kind, const char *text, Span span);

// Adds what is new in the game's output.
void log_take_output(Debugger *debugger);

// Empties the game's output, which the host has had by then.
void log_clear_output(Debugger *debugger);

void log_forget_later(Debugger *debugger);

// ---- rows.c, filter.c and pins.c ----

// Fills in how it looks, or else `why` it cannot be read.
void row_set_value(Debugger *debugger, VariableRow *row, Type type, const Value *value,
                   const char *why, Arena *arena);

// The rows below a node, as far as they are unfolded.
VariableRows rows_below(Debugger *debugger, const TreeNode *node, const char *key, Arena *arena);

// The keys of all that the filter leaves.
const NameTable *filter_matches(Debugger *debugger);

void outline_free(Outline *outline);

bool pins_have_key(const Debugger *debugger, const char *key);
void pins_sample(Debugger *debugger);
void pins_free(Debugger *debugger);

// ---- scripts.c ----

// NULL if it has ended.
const Fiber *script_find(const Game *game, int64_t script);

SourceLine script_line(const Debuggee *debuggee, const Fiber *fiber, Arena *arena);
const char *script_waits(const Game *game, const Fiber *fiber, Arena *arena);
const char *trigger_word(const Fiber *fiber);

// ---- reload.c ----

// Reads the files for the first time. Returns whether they have no errors.
bool reloader_open(Reloader *reloader, const DebugOptions *options, Buffer *why);

// Puts the game into the newest build, unless it is there or cannot be moved just now.
void reloader_catch_up(Debugger *debugger);

void reloader_free(Reloader *reloader);
