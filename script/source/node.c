#include "script/source/node.h"

#include "engine/text/tr.h"

#include <string.h>

bool node_is_empty(const Node *node) {
    return !node || node_is_word(node, "");
}

bool node_is_word(const Node *node, const char *word) {
    return node && node->kind == NODE_SCALAR && node->style == STYLE_PLAIN &&
           strcmp(node->text, word) == 0;
}

bool node_is_folded(const Node *node) {
    return node->kind == NODE_SCALAR && node->style == STYLE_BLOCK &&
           node->span.file->text[node->span.offset] == '>';
}

const Node *node_get(const Node *mapping, const char *key) {
    if (!mapping || mapping->kind != NODE_MAPPING) {
        return NULL;
    }
    for (int32_t i = 0; i < mapping->count; i++) {
        if (strcmp(mapping->pairs[i].key->text, key) == 0) {
            return mapping->pairs[i].value;
        }
    }
    return NULL;
}

const char *node_describe(const Node *node) {
    if (node_is_empty(node)) {
        return tr_in("value in YAML", "nothing");
    }
    if (node->kind == NODE_SCALAR) {
        return tr_in("value in YAML", "text");
    }
    return node->kind == NODE_LIST ? tr_in("value in YAML", "a list")
                                   : tr_in("value in YAML", "a mapping");
}
