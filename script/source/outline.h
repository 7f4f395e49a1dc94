// A file's tree with its scripts packed. Scripts are most of a game, and a packed one takes a tenth
// of the room of its nodes, so the outlines of all files can be held at once.
#pragma once

#include "script/source/shape.h"

// Copies `root` into `arena`. Each list that `shape` says is a script becomes a NODE_PACKED.
const Node *outline_of(const Node *root, const Shape *shape, Arena *arena);

// The tree that a NODE_PACKED was made from, in `arena`. Any other node, or NULL, is given back.
const Node *node_unpack(const Node *node, Arena *arena);

// A copy of a scalar that does not depend on the original.
const Node *node_copy_scalar(const Node *scalar, Arena *arena);
