// What the players that tools/ports builds cannot read, though this system's libraries can.
#pragma once

#include "engine/art/art.h"

// Reports each such image and font, with the cure, and returns whether there was none.
bool portable_check_art(const Art *art, Diagnostics *diag);

// Whether Windows can unpack a file of that path.
bool portable_is_windows_path(const char *path);
