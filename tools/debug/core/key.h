// A row's key is its path from the root of the tree, written as a text. The key of a typed
// expression is its event's key, followed by the expression.
#pragma once

#include "tools/debug/core/tree.h"

typedef struct {
    Step step;
    int32_t index; // The child's position when it was last found.
} KeyStep;

typedef struct {
    ARRAY(KeyStep) way;
    const char *expression; // Or NULL.
} KeyPath;

void key_add_step(Buffer *key, Step step);
void key_add_event(Buffer *key, const Debuggee *debuggee, ActorId event);
void key_add_expression(Buffer *key, const char *expression);

// If `key` is that of a child of `parent`, its last step; otherwise NULL.
const char *key_step_below(const char *key, const char *parent);

// Given the length of a prefix of `key` that names a node, returns the length of the prefix that
// names the next node on the path.
size_t key_next_length(const char *key, size_t length);

KeyPath key_path_of(const char *key, Arena *arena);

// Finds the node at the end of the path. With `is_for_writing`, each shared list on the way is
// copied first. On failure, `*node` is the last node that was found.
bool key_path_follow(KeyPath *key_path, const Debuggee *debuggee, bool is_for_writing,
                     TreeNode *node);

// Adds the name in full: "chest.self.coins".
void key_path_format(const KeyPath *key_path, Buffer *out);

// Adds an expression by which a test can read the row. Returns false if there is none.
bool key_path_write_source(const KeyPath *key_path, Buffer *out);
