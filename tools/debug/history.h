// Who changed a variable, when, and on which line.
#pragma once

#include "tools/debug/debugger.h"

enum { HISTORY_MAX_CHANGES = 1000 };

typedef struct {
    int64_t frame; // As the game counts them.
    int64_t tick;  // For debugger_rewind(): the end of that frame.
    const char *old_value;
    const char *new_value;
    const char *who;   // An event or a common; else such as "(edit)", "(reload)" or "(engine)".
    SourceLine source; // Nowhere, unless a script did it.
} Change;

typedef ARRAY(Change) Changes;

// Chooses the one row whose history is kept, or with "" none. Its past is found by replaying, so
// call this when the choice changes, and not in every frame.
void debugger_follow(Debugger *debugger, const char *key);

// Replays one more frame of the last five minutes, in search of older changes. Returns false once
// there is nothing left to do.
bool debugger_search_history(Debugger *debugger);

// The key and the full name of the row that is followed, or "". Valid until the next call that
// changes the debugger.
const char *debugger_followed(const Debugger *debugger);
const char *debugger_followed_name(const Debugger *debugger);

// The changes of the followed row, newest first. After a rewind, later changes are listed until the
// game plays on.
int32_t debugger_change_count(const Debugger *debugger);
Changes debugger_changes(const Debugger *debugger, int32_t first, int32_t count, Arena *arena);
