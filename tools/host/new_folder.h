// A folder that a command fills. Nothing that is there already is ever written over.
#pragma once

#include "engine/system/disk.h"
#include "tools/host/options.h"

// Both print what is wrong.

// Makes it, unless it is there and empty. Anything else at that path is a wrong call.
Status new_folder_make(const Call *call, const char *folder);

// Makes any folders that `name` has in it.
Status new_folder_write(const char *folder, const char *name, const void *bytes, size_t length);
