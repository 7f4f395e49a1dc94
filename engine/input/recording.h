// Input files: a whole play as text. docs/input.md gives the format.
#pragma once

#include "engine/containers/name_table.h"
#include "engine/diagnostics/diagnostic.h"
#include "engine/input/buttons.h"

enum { INPUT_RUN_MAX_FRAMES = 1000 * 1000 * 1000 };

// One line. The input's `key` and `window` belong to its first frame alone.
typedef struct {
    Input input;
    int64_t frames;
} InputRun;

// A save or setting that the game found when the play was recorded.
typedef struct {
    const char *name;
    const char *bytes;
    size_t length;
} StoredFile;

// A zeroed InputRecording is empty.
typedef struct {
    Arena arena;
    ARRAY(InputRun) runs;
    ARRAY(StoredFile) stored;
    int64_t frames;
    uint64_t seed;
} InputRecording;

// Fills an empty recording. Reports every mistake, and returns whether there was none.
bool input_recording_parse(InputRecording *recording, const SourceFile *file,
                           const NameTable *buttons, Diagnostics *diag);

void input_recording_free(InputRecording *recording);

// A place in a recording. Start with `{.recording = recording}`.
typedef struct {
    const InputRecording *recording;
    int32_t run;
    int64_t frames_into_run;
} InputPlayback;

static inline bool input_playback_has_ended(const InputPlayback *playback) {
    return playback->run == playback->recording->runs.count;
}

// After the end nothing is held, and the mouse stays where it was.
Input input_playback_next(InputPlayback *playback);

// Decimal digits and nothing else, as counts and seeds are written. False if it does not fit.
bool parse_count(const char *text, uint64_t *count);
