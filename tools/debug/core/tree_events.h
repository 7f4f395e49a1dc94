// The part of the tree that is below an event. Only tree.c calls these.
#pragma once

#include "tools/debug/core/tree.h"

int32_t event_child_count(const Debuggee *debuggee, const TreeNode *parent);
TreeNode event_child(const Debuggee *debuggee, const TreeNode *parent, int32_t index);

// Finds an event's script or its copy of a common's variables, even if that is not listed.
bool event_find_unlisted(const Debuggee *debuggee, const TreeNode *parent, Step step,
                         TreeNode *child);

// The variable `index` of those that are stored from `values` on.
TreeNode tree_variable(const TreeNode *parent, TreeKind kind, const Variables *variables,
                       Value *values, int32_t index);
