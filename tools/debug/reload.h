// Hot reload: a saved file updates the running game, which keeps its state by the rules for saves,
// but for the declared values that were edited; see offers.h.
#pragma once

#include "tools/debug/debugger.h"

typedef enum {
    RELOAD_NOTHING,
    RELOAD_DONE,
    RELOAD_LATER,   // The files are sound, and are taken up when the game goes on.
    RELOAD_REFUSED, // The old game runs on; see debugger_reload_problems().
} Reload;

// Call it on every turn of the loop, paused or not; it looks at the disk a few times a second. A
// game that is rewound forgets what came after. One that is stopped in mid-frame is set to play
// that frame again in the new files; but if it was edited in that frame, they wait until the frame
// ends.
Reload debugger_poll_files(Debugger *debugger, int64_t now_ns);

// Has the next poll take the files as they are, with no wait for them to stand still: for a tool
// that has just written them whole.
void debugger_reload_now(Debugger *debugger);

// The compile of the files as they were last read, even if it had errors; or with `is_sound`, the
// last that had none. Valid until the debugger next polls or steps.
const struct Compiler *debugger_compiler(const Debugger *debugger, bool is_sound);

// Whether the shown game is in older files than those that it will go on in.
bool debugger_awaits_reload(const Debugger *debugger);

// The errors and warnings of the files as they were last read. Valid until the debugger next polls
// or steps.
const Diagnostics *debugger_reload_problems(const Debugger *debugger);

// Whether those errors have left the old game running.
bool debugger_refused_files(const Debugger *debugger);

// The scripts and values that the shown game lost when it went into its files. Valid until the
// debugger next polls, steps or rewinds.
const Diagnostics *debugger_reload_losses(const Debugger *debugger);
