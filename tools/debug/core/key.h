// A row's key is the way to it from the root of the tree, written as a text. That of a typed
// expression is its event's key, and then the expression.
#pragma once

#include "tools/debug/core/tree.h"

typedef struct {
    Step step;
    int32_t index; // Where it was last found.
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

// The length of the start of `key` that is the key of the next node below `key[0 .. length]`.
size_t key_next_length(const char *key, size_t length);

KeyPath key_path_of(const char *key, Arena *arena);

// Finds the node at its end. With `is_for_writing`, each list on the way is made the variable's
// own. If it fails, `*node` is the last that was found.
bool key_path_follow(KeyPath *key_path, const Debuggee *debuggee, bool is_for_writing,
                     TreeNode *node);

// Adds the name in full: "chest.self.coins".
void key_path_format(const KeyPath *key_path, Buffer *out);

// Adds an expression by which a test can reach it, and returns whether there is one.
bool key_path_write_source(const KeyPath *key_path, Buffer *out);
