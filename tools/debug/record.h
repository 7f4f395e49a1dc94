// The play so far, as a test of the game.
#pragma once

#include "tools/debug/debugger.h"

// Adds the input that `game` is about to be given to the log. debugger_step() does so itself; while
// there is no debugger the host must.
void record_frame(InputLog *log, const Game *game, Input input);

typedef struct {
    const char *path; // Of the game.
    const Decoders *decoders;
    const Content *content;
    const InputLog *log;
    int64_t frames; // Of the log.
    uint64_t seed;
    const char *comment; // For the top of the file.
    const char *checks;  // The commands that follow the play, as lines under `do`.
} RecordedPlay;

// Writes a new file, `tests/play_N.yaml` in the game's folder, that presses the same buttons. The
// test is run first, and is written only if it passes. Adds the path from the game's root, or why
// nothing was written, to `answer`.
bool record_as_test(const RecordedPlay *play, Buffer *answer);

// Adds a line of `checks`, such as `assert` and its condition.
void record_add_check(Buffer *checks, const char *command, const char *condition);

// Likewise for the play up to the frame shown, with the pinned values as its checks. It logs the
// answer too.
bool debugger_record_test(Debugger *debugger, Buffer *answer);
