// The file that `--record` names. It is written as the play goes on, so that a crash loses only its
// last line.
#pragma once

#include "engine/input/input_log.h"
#include "engine/system/disk.h"

// A zeroed RecordFile writes nothing.
typedef struct {
    const char *path;
    FILE *stream;
    InputLogCursor written;
    int64_t cut_count; // The log's, when the file was begun.
    DiskError error;   // The first.
} RecordFile;

// `path` must outlive the file.
DiskError record_file_open(RecordFile *file, const char *path);

// Writes what is new in the log, except its last run, which may yet grow. If a rewind has cut the
// log, the file is written anew.
void record_file_update(RecordFile *file, const InputLog *log, const NameTable *buttons);

// Writes the rest. Returns the first error that kept a part of the play out of the file.
DiskError record_file_close(RecordFile *file, const InputLog *log, const NameTable *buttons);
