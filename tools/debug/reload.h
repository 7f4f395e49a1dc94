// Hot reload: a saved file updates the running game, which keeps its state by the rules for saves.
#pragma once

#include "tools/debug/debugger.h"

typedef enum {
    RELOAD_NOTHING,
    RELOAD_DONE,
    RELOAD_LATER,   // The files are sound, and are taken up when the game goes on.
    RELOAD_REFUSED, // The old game runs on; see debugger_reload_problems().
} Reload;

// Call it on every turn of the loop, paused or not; it looks at the disk a few times a second. A
// game that is stopped in mid-frame, or rewound, takes up the new files when it goes on.
Reload debugger_poll_files(Debugger *debugger, int64_t now_ns);

// The errors and warnings of the files as they were last read: the old game is running if any is an
// error. Valid until the debugger next polls or steps.
const Diagnostics *debugger_reload_problems(const Debugger *debugger);
