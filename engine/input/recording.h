// Input files: a whole play as text. docs/input.md gives the format.
#pragma once

#include "engine/base/diagnostic.h"
#include "engine/base/name_table.h"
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

// A zeroed Recording is empty.
typedef struct {
    Arena arena;
    ARRAY(InputRun) runs;
    ARRAY(StoredFile) stored;
    int64_t frames;
    uint64_t seed;
} Recording;

// Fills an empty recording. Reports every mistake, and returns whether there was none.
bool recording_parse(Recording *recording, const SourceFile *file, const NameTable *buttons,
                     Diagnostics *diag);

void recording_free(Recording *recording);

// A place in a recording. Start with `{.recording = recording}`.
typedef struct {
    const Recording *recording;
    int32_t run;
    int64_t frames_into_run;
} Playback;

static inline bool playback_has_ended(const Playback *playback) {
    return playback->run == playback->recording->runs.count;
}

// After the end nothing is held, and the mouse stays where it was.
Input playback_next(Playback *playback);

// Decimal digits and nothing else, as counts and seeds are written. False if it does not fit.
bool parse_count(const char *text, uint64_t *count);
