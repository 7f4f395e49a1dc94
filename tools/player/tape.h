// The play as an input file. It is kept in memory for the report of an error, while it is short
// enough, and written as it goes on if `--record` asks for that.
#pragma once

#include "engine/input/recorder.h"
#include "engine/system/disk.h"

typedef struct {
    Recorder recorder;
    bool is_spoilt;       // What is in memory no longer repeats the play.
    FILE *file;           // Or NULL.
    size_t written_bytes; // How much of the recorder's text is in that.
    DiskError error;      // The first.
} Tape;

// `path` may be NULL.
DiskError tape_open(Tape *tape, const char *path, uint64_t seed);

void tape_add_frame(Tape *tape, Input input, const NameTable *buttons);

// Replaces `out` with the whole play so far. If the tape is spoilt, leaves it as it is.
void tape_copy(Tape *tape, const NameTable *buttons, Buffer *out);

// Returns what first kept a part of the play from being written. Takes a zeroed Tape too.
DiskError tape_close(Tape *tape, const NameTable *buttons);
