// The files that a player sends to a game's author after a run-time error.
#pragma once

#include "tools/host/store.h"

#define ERROR_LOG_NAME "error-log.txt"
#define ERROR_REPLAY_NAME "error-replay.txt"

enum { ERROR_LOG_MAX_ERRORS = 20 };

// A zeroed ErrorLog is empty.
typedef struct {
    Buffer text;   // Of the whole file: the last few plays that had errors, and then this one.
    Buffer replay; // This play as an input file, up to a logged error; or empty.
    uint64_t places[ERROR_LOG_MAX_ERRORS]; // A hash for each error that is logged.
    int32_t count;
    bool is_on_disk;
} ErrorLog;

// Adds the errors among `problems`, but one from each place and no more than the limit. Returns
// whether it added any. `folder` has the log of earlier plays, and may be NULL.
bool error_log_add(ErrorLog *log, const Game *game, const Diagnostics *problems,
                   const char *folder);

// Writes both files into the store's folder, if it has one. `input` is the input file that is being
// replayed, which is left alone; or NULL.
void error_log_write(ErrorLog *log, const Store *store, const char *input);

void error_log_free(ErrorLog *log);
