// The YAML files in a folder named `drafts`: part of the game for its author, but never packed.
#pragma once

#include "engine/files/files.h"

// Takes them out of the list of files, and prints the name of each. Returns how many there were.
int32_t drafts_leave_out(Files *files);
