// Names that scripts work out as the game runs, as in `image: "art/face${n}.png"`.
#pragma once

#include "script/compile/compiler.h"

// Those of one checked script, and the paths that it joins, in `arena`; NULL if it has neither.
const ComputedNames *find_computed_names(const Compiler *compiler, const Script *script,
                                         Arena *arena);

// Loads every image file that such a name could be, so that it can be shown and is packed. Warns of
// a name that can be nothing. Call it once the game's scripts have compiled.
void resolve_computed_names(Compiler *compiler);
