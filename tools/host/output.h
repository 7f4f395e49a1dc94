// The files that options such as `-o` name. Writing one must never destroy an author's work.
#pragma once

#include "engine/system/disk.h"
#include "tools/host/project.h"

typedef enum {
    OUTPUT_MARKED, // Has OUTPUT_MARK: a picture, an animation, a sound or a pack.
    OUTPUT_SCHEMA,
    OUTPUT_RECORDING,
} OutputKind;

// A file that a command has been asked to write.
typedef struct {
    const char *path; // NULL if the option was not given.
    OutputKind kind;
    const Project *project; // The compiled game that the command works on, or NULL.
    const char *input;      // The input file that it replays, or NULL.
} OutputFile;

// Refuses a file that the command reads, a name that any game would read as a part of itself, and
// any file in a game's folder but an earlier output. Reports why, with the cure.
bool output_is_safe(OutputFile output, Diagnostics *diag);

// The same, but it prints the refusal, and returns STATUS_WRONG_CALL.
Status output_check(OutputFile output);

// To be called before a recording is written. Copies what is at `path` to NAME.bak, and leaves
// nothing there that links to another file. Reports a failure.
bool output_make_way(const char *path, Diagnostics *diag);

// Whether both exist and are one file, by any spelling or link. Either may be NULL.
bool is_same_file(const char *first, const char *second);
