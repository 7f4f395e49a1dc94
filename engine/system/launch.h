// Starting other programs, which run on by themselves. No word ever passes through a shell.
#pragma once

#include "engine/system/disk.h"

// `words[0]` is a program's path, or a name to look for among the installed programs. The list ends
// with NULL. Returns DISK_MISSING if there is no such program.
DiskError launch_program(const char *const *words);

// Opens a file as a double click on it would. The path must come from launch_path().
DiskError launch_document(const char *path);

// Adds the path of an existing file as other programs take it: absolute, so that it cannot be taken
// for an option, and with the system's own separators.
DiskError launch_path(const char *path, Buffer *out);
