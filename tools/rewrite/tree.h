// Trees of nodes, apart from any text: what an edit intends. An *entry* is a pair of a mapping or
// an item of a list, and an item is a Pair with no key.
#pragma once

#include "script/source/node.h"

Pair tree_entry(const Node *parent, int32_t index);

// The entry that a step of a path names, or NOT_FOUND, as for any step into a scalar.
int32_t tree_index_of(const Node *parent, const char *step);

// Whether it is a scalar whose text, without quotes, is a number, `true`, `false` or `none`.
bool tree_is_literal(const Node *node);

// Whether both say the same in the same order, however they are written. Either may be NULL. Only
// round nothing, and round a literal that stands in a file, do quotes make a difference.
bool tree_equals(const Node *a, const Node *b);

// These two make nodes that stand in no file. The text is not copied.
const Node *tree_scalar(Arena *arena, const char *text, ScalarStyle style);
const Node *tree_of_one(Arena *arena, Pair entry);

// A copy of `parent` in which `added` stands in place of `removed` entries from `index` on. If
// `added` has no value, nothing does.
const Node *tree_splice(Arena *arena, const Node *parent, int32_t index, int32_t removed,
                        Pair added);
