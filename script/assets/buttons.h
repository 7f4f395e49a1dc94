// The setting `buttons`: a game's own buttons, and the keys of any button.
#pragma once

#include "engine/containers/name_table.h"
#include "engine/input/bindings.h"
#include "script/source/shape.h"

// Fills an empty `names`, the standard buttons first, and all of `bindings`. `buttons` may be NULL.
void assets_read_buttons(const Reader *reader, const Node *buttons, NameTable *names,
                         Bindings *bindings);
