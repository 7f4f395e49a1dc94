// Rewind. Time is counted in *ticks*: the frames played since the debugger was opened. Unlike the
// game's own `frame`, they do not jump at a load or a restart.
#pragma once

#include "tools/debug/debugger.h"

enum { REWIND_DEFAULT_BYTES = 192 * 1024 * 1024 };

typedef struct {
    int64_t first_tick; // The oldest that is still kept.
    int64_t last_tick;
    int64_t tick;          // The one shown. In mid-frame, the last that was finished.
    size_t bytes;          // The memory that rewind is using.
    int64_t frames_before; // In the input log before tick 0.
} TimelineInfo;

TimelineInfo debugger_timeline(const Debugger *debugger);

// Pauses, and shows the game as it was at the end of that tick, or of the nearest that is kept. It
// goes forward as well as back, until the game plays on or is edited: that forgets the later ticks,
// and goes on in the newest version of the game's files. A frame that is stopped midway is finished
// first. Replaying writes no save, and adds nothing to the log.
void debugger_rewind(Debugger *debugger, int64_t tick);
