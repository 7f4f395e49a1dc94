// The members of a Debugger, and the functions that the files of this folder share.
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
    PauseReason reason_at_frame_end; // A pause that must wait until the frame ends.

    Go how;
    int64_t script; // The script that a step follows, or NOT_FOUND for any.
    int32_t depth;  // That script's call depth when the step began.
    bool is_step_new;

    int32_t speed_percent;
    int32_t owed_percent; // The part of a frame left over from scaling by the speed.
    bool stops_at_errors;
} Pacing;

typedef struct {
    int32_t id;
    BreakKind kind;
    bool is_enabled;
    int64_t hit_count;
    char *path;
    int32_t line;
    WatchedValue *watched; // NULL for a breakpoint at a line.
    bool was_true;
    char *condition; // Of one at a line, like `event`, which is a key. Each may be NULL.
    char *event;
} Breakpoint;

typedef struct {
    ARRAY(Breakpoint) list;
    int32_t next_id;
    int32_t watched_count;  // How many enabled breakpoints watch a value.
    ARRAY(int32_t) at_site; // By site: one more than a position in `list`, or 0.
    int32_t reached;        // Likewise: the one whose condition is yet to be asked.
} Breakpoints;

typedef struct {
    WatchedValue *watched; // Or NULL.
    Changes changes;       // Oldest first.
} ChangeLog;

typedef struct {
    ChangeLog live;

    // Changes from before the row was chosen. `searcher` finds them by replaying a segment at a
    // time, newest first.
    ChangeLog past;
    Playhead searcher;
    bool is_searching;
    int64_t oldest_tick;
} History;

typedef struct {
    LogRows rows;
    int32_t first;         // The rows before this one have been dropped.
    int32_t notices_taken; // How much of the game's output is in the log.
    int32_t problems_taken;
} Log;

enum { PIN_KEPT_SAMPLES = 8192 };

typedef struct {
    WatchedValue *watched;
    double *samples; // A ring buffer, indexed by tick.
    int64_t first_tick;
    int64_t end_tick; // One past the last.
} Pin;

// A visible row's value when it was last listed, so that the window can highlight a change.
typedef struct {
    uint64_t hash;
    int64_t changed_tick; // Or NOT_FOUND.
    int64_t seen_tick;
} SeenRow;

typedef struct {
    ARRAY(char *) unfolded;
    Buffer filter;

    Arena match_arena;
    NameTable matches; // The keys of the rows that match `filter`.
    bool has_matches;
    int64_t match_tick;

    Arena seen_row_arena;
    NameTable seen_row_keys;
    ARRAY(SeenRow) seen_rows;
} Outline;

typedef struct {
    Files *files; // The game's files as they were last listed.
    uint64_t listed_stamp;
    uint64_t read_stamp;
    int64_t next_look_ns;
    Build *unsettled; // Of the listed files, until they have stood still; or NULL.
    Build *last_read; // The latest build, which may have errors.
    Build *newest;    // The latest build that has no errors.
    Reload news;      // What the next poll will return.
    bool is_hurried;  // See debugger_reload_now().
    bool is_quiet;    // The debugger wrote the next change itself, so it is not announced.
} Reloader;

typedef struct Profile Profile;

// How a script last ended. Its names are the build's.
typedef struct {
    const char
        *reason; // A format for tr(), which takes the event's name; NULL if it has not ended.
    bool is_cut_short;
    int64_t tick;
    int64_t frame;
    int32_t site; // Or NO_SITE.
    const char *event;
    int64_t spawn_number;
} ScriptEnding;

typedef struct {
    int32_t sound;
    int32_t percent;
    int64_t first_tick;
    int64_t end_tick;
} HeardEffect;

struct Debugger {
    DebugOptions options;
    Timeline timeline;
    Playhead shown;
    bool is_rewound;
    bool repeats_frame; // The next frame is one that was undone, and takes `repeated_input`.
    Input repeated_input;
    SoundCues cues; // Sounds that the console asked for between two frames.

    FrameObserver frame_observer;
    bool is_acting; // An action is being done for the first time.
    Profile *profile;
    ARRAY(ScriptEnding) endings; // By function.
    ARRAY(HeardEffect) effects;  // Oldest first.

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

// Call this when the shown game may have moved to another build. Releases `former`.
void debugger_leave_build(Debugger *debugger, Build *former);

// ---- carry.c ----

// Makes a game of `content` that continues `former`, with the declared values that were edited; or
// returns NULL. `build` is the content's build, and receives the losses and the offers. It may be
// NULL.
Game *carry_over(Game *former, const Content *content, Build *build, GameOptions options,
                 Buffer *why);

// A value, with the content that gives its type a meaning.
typedef struct {
    const Content *content;
    Type type;
    Value value;
} TypedValue;

// Whether two values of different builds are equal. Rows and commons are compared by name, and an
// int equals the same real.
bool values_match(TypedValue a, TypedValue b);

// ---- offers.c ----

// Adds an Offer to the build, unless it has that one already.
void offer_add(Build *build, const char *key, const char *setting);

// Copies the shown game's open offers to `next`, the build that it is about to move to.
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

// If the game was rewound, drops the ticks after the one that is shown.
void rewind_forget_later(Debugger *debugger);

// Undoes a frame that is stopped midway, and keeps its input for the next. Returns false, with
// nothing done, if that would undo an edit or a console command.
bool rewind_to_frame_start(Debugger *debugger);

// ---- breakpoints.c ----

// Returns whether a breakpoint is hit. If so, describes it in the pause's text.
bool breakpoints_check(Debugger *debugger, Moment moment, Cause cause);

void breakpoints_reset(Debugger *debugger);
void breakpoints_move(Debugger *debugger, const Build *former);
bool breakpoints_have_line(const Debugger *debugger, SourceLine line);
bool breakpoints_have_key(const Debugger *debugger, const char *key);

// Takes over the breakpoint's texts and its watched value.
void breakpoints_add(Debugger *debugger, Breakpoint breakpoint);

// A hash for each line of the file, by which a line is found again after an edit.
uint64_t *hash_lines(const SourceFile *file, Arena *arena);
int32_t moved_line(const uint64_t *hashes, int32_t count, const SourceFile *after, int32_t line);

// Pauses at a breakpoint on a line. `problem` is that of its condition, or "".
void breakpoints_hit_line(Debugger *debugger, Breakpoint *breakpoint, const char *problem);

void breakpoint_free(Breakpoint *breakpoint);
void breakpoints_free(Breakpoints *breakpoints);

// ---- conditions.c ----

// A condition cannot be compiled inside a script, so its line stops the frame and this asks it.
// Returns whether the frame was stopped for nothing else, and is to go on.
bool conditions_let_pass(Debugger *debugger);

// Why the condition cannot stand on that line, or NULL.
const char *condition_problem(Debugger *debugger, SourceLine line, const char *condition);

// ---- endings.c, media.c and profile.c ----

void endings_note(Debugger *debugger, const Fiber *fiber, Ending ending);
void endings_forget_later(Debugger *debugger);

// Keeps the effects that the frame has started, for as long as they sound.
void media_note_frame(Debugger *debugger);

Profile *profile_new(void);
void profile_free(Profile *profile);

// The clock runs from profile_resume(). Each switch gives the time since the last to what ran.
void profile_resume(Profile *profile);
void profile_switch(Profile *profile, const Game *game, int32_t cost);
void profile_begin_turn(Profile *profile, const Game *game);
void profile_end_frame(Profile *profile, const Game *game);

// ---- history.c ----

// Adds a change to the ChangeLog `context` if its value has changed. It is an Observer.
bool change_log_check(void *context, const Playhead *playhead, Moment moment, Cause cause);

void history_forget_later(Debugger *debugger);

// ---- log.c ----

// A text of several lines takes several rows.
void log_add(Debugger *debugger, LogKind kind, const char *text, Span span);

// Adds the new lines and problems of the game's output to the log.
void log_take_output(Debugger *debugger);

// Empties the game's output. The host must have read it by now.
void log_clear_output(Debugger *debugger);

void log_forget_later(Debugger *debugger);

// ---- rows.c, filter.c and pins.c ----

// Fills in the row's value as text. If `value` is NULL, the row shows `why` instead.
void row_set_value(Debugger *debugger, VariableRow *row, Type type, const Value *value,
                   const char *why, Arena *arena);

// The rows below a node, as far as they are unfolded.
VariableRows rows_below(Debugger *debugger, const TreeNode *node, const char *key, Arena *arena);

// Adds the node's own row, and then those below it if it is unfolded.
void rows_add(Debugger *debugger, VariableRows *rows, const TreeNode *node, const char *key,
              Arena *arena);

// The keys of the rows that match the filter.
const NameTable *filter_matches(Debugger *debugger);

void outline_free(Outline *outline);

bool pins_have_key(const Debugger *debugger, const char *key);
void pins_sample(Debugger *debugger);
void pins_free(Debugger *debugger);

// ---- scripts.c ----

// The script with that id, or NULL if it has ended.
const Fiber *script_find(const Game *game, int64_t script);

SourceLine script_line(const Debuggee *debuggee, const Fiber *fiber, Arena *arena);
const char *script_waits(const Game *game, const Fiber *fiber, Arena *arena);
const char *trigger_word(const Game *game, const Fiber *fiber, Arena *arena);

// ---- reload.c ----

// Reads the files for the first time. Returns whether they have no errors.
bool reloader_open(Reloader *reloader, const DebugOptions *options, Buffer *why);

// Moves the game to the newest build, unless it is there already or cannot be moved just now.
void reloader_catch_up(Debugger *debugger);

void reloader_free(Reloader *reloader);
