// Translations that have fallen behind the game's texts.
#pragma once

#include "script/compile/compile.h"

// Warns once of each language that leaves texts untranslated, or translates texts that are gone.
// With `lacks_drafts`, a text that is not there may be a draft's, and does not count as gone.
void stale_warn_of_translations(const Compiler *compiler, bool lacks_drafts, Diagnostics *diag);
