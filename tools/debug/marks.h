// An author's pins and breakpoints, kept from one debugger for the next on the same game.
#pragma once

#include "engine/archive/archive.h"
#include "tools/debug/debugger.h"

// Writes them, or reads them in place of the debugger's own. A breakpoint follows its line if that
// has moved meanwhile.
void debugger_transfer_marks(Archive *archive, Debugger *debugger);
