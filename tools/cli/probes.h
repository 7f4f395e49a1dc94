// The expressions that `run` is asked to show, by `--trace` or `--print`.
#pragma once

#include "tools/host/project.h"

typedef struct {
    Query query;
    bool has_faulted; // Its error has been shown, and is not shown again in each frame.
} Probe;

typedef ARRAY(Probe) Probes;

// Compiles each value of `option`, and prints any mistake.
bool probes_compile(Probes *probes, Project *project, const Call *call, const char *option);

// One line: `frames`, then each value, separated by tabs. A value that faults is shown as `?`.
void probes_trace(Probes *probes, const Project *project, Game *game, int64_t frames);

// A line for each value.
void probes_print(Probes *probes, const Project *project, Game *game);

// Adds a text so that it keeps to its own column and line.
void add_as_cell(const char *text, Buffer *line);
