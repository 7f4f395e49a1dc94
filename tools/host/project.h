// A game on the disk, compiled, and the showing of what is wrong with it.
#pragma once

#include "engine/sdl/asset_cache.h"
#include "script/compile/compile.h"
#include "script/game/game.h"
#include "tools/host/options.h"

typedef struct {
    Files *files; // Stay open, so that files_changed() can be asked.
    Compiler *compiler;
    const Content *content; // NULL if the game could not be opened, or has errors.
    Diagnostics problems;   // Of the compilation, in order of place.
    Buffer root;            // What is shown in front of the paths of its files.
} Project;

// Prints nothing. Returns STATUS_WRONG_CALL if nothing is at `path`, and STATUS_FAULT if the game
// has errors. Close the project whatever the result.
Status project_open(Project *project, const char *path, bool for_debugging);

// The same, with any options. If they have no decoders, it gives those that read only headers.
Status project_open_with(Project *project, const char *path, CompileOptions options);

// The two halves of that, for a caller that changes or supplies the files.
Status project_open_files(Project *project, const char *path);
Status project_compile(Project *project, CompileOptions options);

// As project_open(), and prints the errors and warnings.
Status project_open_aloud(Project *project, const char *path, bool for_debugging);

// Every game that plays it must have been freed.
void project_close(Project *project);

// The folder to show in front of a span's path: "" for what is not one of the game's files.
const char *project_root_of(const Project *project, Span span);

// Prints to standard error.
void project_print_problems(const Project *project, const Diagnostics *problems);

// Prints the files that have failed to load since the last call. STATUS_FAULT if there are any.
Status project_print_asset_problems(const Project *project, AssetCache *assets);

// Prints the last frame's `log` lines and problems, and with `transcript` its other notices.
void project_print_output(const Project *project, const Output *output, bool transcript);

// Prints a hash of the whole state, after the number of frames run unless that is NOT_FOUND.
Status project_print_hash(Game *game, int64_t frames_run);

// True if the frame logged and reported nothing, so the host can skip printing.
static inline bool output_is_empty(const Output *output) {
    return output->notices.count == 0 && output->problems.list.count == 0;
}
