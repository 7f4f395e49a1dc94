// An author's pins and breakpoints, kept from one debugger for the next on the same game.
#pragma once

#include "tools/debug/debugger.h"

typedef struct Marks Marks;

// Copies the debugger's pins and breakpoints. The copy outlives the debugger.
Marks *debugger_marks(const Debugger *debugger);

// Gives the marks to a debugger that has none. A breakpoint follows its line if that has moved.
void debugger_set_marks(Debugger *debugger, const Marks *marks);

// Takes NULL too.
void marks_free(Marks *marks);
