// Writes an input file line by line as a play goes on, so that a crash loses only its last line.
#pragma once

#include "engine/input/recording.h"

// A zeroed Recorder is ready for recorder_begin().
typedef struct {
    Buffer text;  // Whole lines, for the caller to take and truncate.
    InputRun run; // Not yet written.
    Point written_mouse_px;
    size_t stored_max_bytes; // Unless it is 0, a larger stored file is left out...
    bool lacks_stored;       // ...and this is set.
} Recorder;

void recorder_begin(Recorder *recorder, uint64_t seed);
void recorder_add_frame(Recorder *recorder, Input input, const NameTable *buttons);
void recorder_add_stored(Recorder *recorder, StoredFile file);

// Ends the line in progress. More frames may follow.
void recorder_flush(Recorder *recorder, const NameTable *buttons);

void recorder_free(Recorder *recorder);
