// YAML text -> a tree of nodes. Reports what YAML would lose in silence, in the author's terms.
#pragma once

#include "script/source/node.h"

enum {
    YAML_MAX_DEPTH = 256,
    YAML_MAX_NODES = 10 * 1000 * 1000, // With what an alias names counted each time, as depth is.
};

// What aliases have added to the files of one game, which may be no more than one file can hold.
typedef struct {
    int64_t nodes;
    int64_t text_bytes;
} Repeats;

// Returns NULL if the file cannot be parsed. After lesser errors the tree is still given, so that
// one run finds every mistake. An empty file is an empty mapping.
const Node *yaml_read(const SourceFile *file, Arena *arena, Diagnostics *diag);

// Likewise, and adds to `repeats`.
const Node *yaml_read_in_game(const SourceFile *file, Repeats *repeats, Arena *arena,
                              Diagnostics *diag);

// For a tool that rewrites the file: an alias stays a plain scalar, `*name`, and `<<` stays a key,
// so every span is where its node stands. Reports nothing.
const Node *yaml_read_as_written(const SourceFile *file, Arena *arena);
