// An author's pins and breakpoints, kept from one debugger for the next on the same game.
#pragma once

#include "tools/debug/debugger.h"

typedef struct Marks Marks;

// A copy, which outlives the debugger.
Marks *debugger_marks(const Debugger *debugger);

// Gives them to a debugger that has none. A breakpoint whose line has moved since moves with it.
void debugger_set_marks(Debugger *debugger, const Marks *marks);

// Takes NULL too.
void marks_free(Marks *marks);
