#include "tools/rewrite/tree.h"

#include "script/source/shape.h"

#include <string.h>

Pair tree_entry(const Node *parent, int32_t index) {
    return parent->kind == NODE_LIST ? (Pair){NULL, parent->items[index]} : parent->pairs[index];
}

int32_t tree_index_of(const Node *parent, const char *step) {
    if (parent->kind == NODE_LIST) {
        char *end;
        long number = strtol(step, &end, 10);
        bool is_number = step[0] >= '0' && step[0] <= '9' && *end == '\0';
        return is_number && number < parent->count ? (int32_t)number : NOT_FOUND;
    }
    for (int32_t i = 0; parent->kind == NODE_MAPPING && i < parent->count; i++) {
        if (strcmp(parent->pairs[i].key->text, step) == 0) {
            return i;
        }
    }
    return NOT_FOUND;
}

bool tree_is_literal(const Node *node) {
    static const char *const words[] = {"true", "false", "none", NULL};
    return node->kind == NODE_SCALAR &&
           (word_find(words, node->text) != NOT_FOUND || parse_real(node->text, &(double){0}));
}

static bool scalars_equal(const Node *a, const Node *b) {
    bool differ_in_quotes = (a->style == STYLE_PLAIN) != (b->style == STYLE_PLAIN);
    bool quotes_matter =
        differ_in_quotes && (a->count == 0 || (a->span.file && b->span.file && tree_is_literal(a)));
    return strcmp(a->text, b->text) == 0 && !quotes_matter;
}

bool tree_equals(const Node *a, const Node *b) {
    if (a == b || !a || !b) {
        return a == b;
    }
    if (a->kind != b->kind || a->count != b->count) {
        return false;
    }
    if (a->kind == NODE_SCALAR) {
        return scalars_equal(a, b);
    }
    for (int32_t i = 0; i < a->count; i++) {
        Pair first = tree_entry(a, i);
        Pair second = tree_entry(b, i);
        if (!tree_equals(first.key, second.key) || !tree_equals(first.value, second.value)) {
            return false;
        }
    }
    return true;
}

const Node *tree_scalar(Arena *arena, const char *text, ScalarStyle style) {
    Node *node = ARENA_NEW(arena, Node, 1);
    *node = (Node){NODE_SCALAR, style, .count = (int32_t)strlen(text), .text = text};
    return node;
}

const Node *tree_of_one(Arena *arena, Pair entry) {
    return tree_splice(arena, &(Node){entry.key ? NODE_MAPPING : NODE_LIST}, 0, 0, entry);
}

const Node *tree_splice(Arena *arena, const Node *parent, int32_t index, int32_t removed,
                        Pair added) {
    int32_t growth = (added.value != NULL) - removed;
    Node *node = ARENA_NEW(arena, Node, 1);
    *node = (Node){parent->kind, .count = parent->count + growth};
    Pair *pairs = ARENA_NEW(arena, Pair, (size_t)node->count);
    const Node **items = ARENA_NEW(arena, const Node *, (size_t)node->count);
    for (int32_t i = 0; i < node->count; i++) {
        bool is_added = i == index && added.value;
        pairs[i] = is_added ? added : tree_entry(parent, i < index ? i : i - growth);
        items[i] = pairs[i].value;
    }
    if (node->kind == NODE_LIST) {
        node->items = items;
    } else {
        node->pairs = pairs;
    }
    return node;
}
