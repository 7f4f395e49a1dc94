// A YAML document as a tree that remembers where everything was written. Scalars stay text: the key
// that holds one gives it a type. Aliases and `<<` are resolved already, so nodes may be shared.
#pragma once

#include "engine/diagnostics/diagnostic.h"

#include <stdbool.h>
#include <stdint.h>

// A NODE_PACKED stands for a script in an outline: see outline.h.
typedef enum { NODE_SCALAR, NODE_LIST, NODE_MAPPING, NODE_PACKED } NodeKind;

typedef enum { STYLE_PLAIN, STYLE_QUOTED, STYLE_BLOCK } ScalarStyle;

typedef struct Node Node;
typedef struct Waypoint Waypoint;

// The key is always a scalar, and no mapping has one twice.
typedef struct {
    const Node *key;
    const Node *value;
} Pair;

struct Node {
    uint8_t kind;       // A NodeKind. A file may have ten million nodes, so they are kept small.
    uint8_t style;      // A ScalarStyle.
    bool in_flow;       // Stands inside `[]` or `{}`, where a comma ends a plain scalar.
    bool comment_after; // A plain or empty scalar with a comment after it, other than `# allow:`.
    int32_t count;      // Bytes of `text`, or `items`, or `pairs`.
    Span span;
    union {
        const char *text; // NUL-terminated, with no NUL inside.
        const Node *const *items;
        const Pair *pairs;
        const char *packed;
    };
    const Waypoint *waypoints; // See node_add_waypoints(); may be NULL.
};

// Whether nothing is written: NULL, or a plain scalar with no text.
bool node_is_empty(const Node *node);

// Whether `node` is the unquoted `word`.
bool node_is_word(const Node *node, const char *word);

// Whether it is a block after `>`, whose lines YAML joins with spaces.
bool node_is_folded(const Node *node);

// The value under `key`; NULL if there is none, or if `mapping` is NULL or not a mapping.
const Node *node_get(const Node *mapping, const char *key);

// "text", "a list", "a mapping" or "nothing", for messages.
const char *node_describe(const Node *node);

// Where some bytes of a scalar's text stand in its file, past any quotes, escapes and indentation.
Span node_span_within(const Node *scalar, uint32_t offset, uint32_t length);

// Notes where a long scalar's text stands every so often, so that node_span_within() need not walk
// from its start. They hold for this `text` and `span` only.
void node_add_waypoints(Node *scalar, Arena *arena);
