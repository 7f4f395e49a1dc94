// The input log: all that a play was given from outside, frame by frame. Input files, the replay of
// an error, rewind and recorded tests all use it. docs/input.md gives its form as a file.
#pragma once

#include "engine/containers/name_table.h"
#include "engine/diagnostics/diagnostic.h"
#include "engine/input/buttons.h"

enum { INPUT_RUN_MAX_FRAMES = 1000 * 1000 * 1000 };

// Frames with the same input. `key`, `window` and `typed` are for the first frame alone.
typedef struct {
    Input input;
    int64_t frames;
    int64_t first_frame;
} InputRun;

// A save or setting that the game read during the play.
typedef struct {
    const char *name;
    const char *bytes;
    size_t length;
} StoredFile;

// A change made in the debugger, as one line of YAML. Input files leave these out.
typedef struct {
    const char *text;
    int64_t frame; // How many frames had begun when it was typed.
} TypedCommand;

// A zeroed InputLog is empty. Frames are counted from 0.
typedef struct {
    uint64_t seed;
    int64_t frames;
    ARRAY(InputRun) runs;
    ARRAY(StoredFile) stored;
    ARRAY(TypedCommand) commands;
    Arena arena;

    size_t stored_bytes;
    size_t stored_max_bytes;  // With 0 there is no limit.
    bool lacks_stored;        // A stored file was left out because of that limit.
    bool has_mouse_in_dialog; // The mouse was used on a message or a choice.
    int64_t cut_count;        // How often input_log_cut() has taken frames away.
} InputLog;

void input_log_add(InputLog *log, Input input);
void input_log_add_run(InputLog *log, InputRun run);

// Adds the frames of another log, from `first` up to `end`.
void input_log_add_stretch(InputLog *log, const InputLog *from, int64_t first, int64_t end);

// Both copy what they are given.
void input_log_add_stored(InputLog *log, StoredFile file);
void input_log_add_command(InputLog *log, const char *text);

// The input of a frame that has not been dropped. Past the end nothing is held, and the mouse stays
// where it was.
Input input_log_at(const InputLog *log, int64_t frame);

// Keeps the first `frames` frames, and the commands that were typed before the next.
void input_log_cut(InputLog *log, int64_t frames);

// Drops the runs that end before `frame`, if there are more than `spared_count` of them.
void input_log_drop_before(InputLog *log, int64_t frame, int32_t spared_count);

// Whether no run has been dropped.
static inline bool input_log_has_start(const InputLog *log) {
    return log->runs.count == 0 || log->runs.items[0].first_frame == 0;
}

void input_log_free(InputLog *log);

// ---- Input files ----

// Fills an empty log. Reports every mistake, and returns whether there was none.
bool input_log_parse(InputLog *log, const SourceFile *file, const NameTable *buttons,
                     Diagnostics *diag);

// Adds the whole file to `out`. The log must have its start.
void input_log_format(const InputLog *log, const NameTable *buttons, Buffer *out);

// How much of a log is in a file already. It starts zeroed.
typedef struct {
    bool has_seed;
    int32_t stored_count;
    int32_t run_count;
} InputLogCursor;

// Adds the lines after `cursor`, up to the first `run_count` runs, and moves the cursor past them.
void input_log_format_from(const InputLog *log, InputLogCursor *cursor, int32_t run_count,
                           const NameTable *buttons, Buffer *out);

// Decimal digits and nothing else, as counts and seeds are written. False if it does not fit.
bool parse_count(const char *text, uint64_t *count);
