// The libraries that ship with the engine: the files in this folder, built into the programs.
#pragma once

#include <stddef.h>

typedef struct {
    const char *library; // The name that `use` takes.
    const char *path;    // As messages show it.
    const char *text;
    size_t length;
} ShippedFile;

// Ends with a row of NULLs.
extern const ShippedFile shipped_files[];
