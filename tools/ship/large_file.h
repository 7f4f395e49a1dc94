// An output that is too large to make in memory. It is made under a hidden name and takes its place
// only when it is whole, so a failure leaves what was there before.
#pragma once

#include "engine/system/disk.h"
#include "tools/host/options.h"

typedef struct {
    const char *path; // As the user gave it.
    Buffer place;     // Where that leads; empty for a device or a pipe.
    Buffer temporary; // The path of the file to fill.
} LargeFile;

// These two print what goes wrong. Close the file whatever the result.
Status large_file_open(LargeFile *file, const char *path);
Status large_file_commit(const LargeFile *file);

// Removes the temporary file, if it is still there. Takes a zeroed LargeFile too.
void large_file_close(LargeFile *file);
