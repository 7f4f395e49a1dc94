// The file that `--record` writes as the play goes on.
#pragma once

#include "engine/base/disk.h"
#include "engine/input/recorder.h"

// A zeroed Tape records nothing.
typedef struct {
    FILE *file;
    DiskError error; // The first.
    Recorder recorder;
} Tape;

DiskError tape_open(Tape *tape, const char *path, uint64_t seed);
void tape_add_frame(Tape *tape, Input input, const NameTable *buttons);

// Returns what first kept a part of the play from being written.
DiskError tape_close(Tape *tape, const NameTable *buttons);
