// Where the running program is, and so what has been put beside it.
#pragma once

#include "engine/containers/buffer.h"

// Adds the program's folder, with a closing `/`.
void home_add_folder(Buffer *path);

// Adds the path that wolfling-player has there.
void home_add_player(Buffer *path);
