// The setting `buttons`: a game's own buttons, and the keys of any button.
#pragma once

#include "engine/containers/name_table.h"
#include "engine/input/bindings.h"
#include "script/source/shape.h"

// Gives an empty `names` the standard buttons, and fills all of `bindings`.
void assets_begin_buttons(const Reader *reader, NameTable *names, Bindings *bindings);

// Adds buttons, or changes their keys. A library's are called `LIBRARY.name`; `library` is "" for
// the game's. `buttons` may be NULL.
void assets_read_buttons(const Reader *reader, const char *library, const Node *buttons,
                         NameTable *names, Bindings *bindings);
