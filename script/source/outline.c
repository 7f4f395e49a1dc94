// A packed node is its flags, its span and its count, each as a number with seven bits in a byte.
// Its children follow; or, if the file does not hold it just as it is, its text.
#include "script/source/outline.h"

#include <string.h>

enum {
    KIND_MASK = 3,
    STYLE_SHIFT = 2,
    STYLE_MASK = 3,
    IN_FLOW = 1 << 4,
    COMMENT_AFTER = 1 << 5,
    TEXT_IN_FILE = 1 << 6,
};

static void pack_number(Buffer *out, uint32_t number) {
    for (; number >= 0x80; number >>= 7) {
        buffer_add_byte(out, (char)(number | 0x80));
    }
    buffer_add_byte(out, (char)number);
}

static uint32_t unpack_number(const char **at) {
    uint32_t number = 0;
    for (int shift = 0;; shift += 7) {
        uint8_t byte = (uint8_t) * (*at)++;
        number |= (uint32_t)(byte & 0x7f) << shift;
        if (byte < 0x80) {
            return number;
        }
    }
}

// Where a scalar's text would start in its file, if it has no escapes and no line breaks.
static const char *text_in_file(const Node *scalar) {
    return scalar->span.file->text + scalar->span.offset + (scalar->style == STYLE_QUOTED);
}

static void pack(const Node *node, Buffer *out) {
    bool is_in_file = node->kind == NODE_SCALAR &&
                      strncmp(text_in_file(node), node->text, (size_t)node->count) == 0;
    pack_number(out, (uint32_t)(node->kind | node->style << STYLE_SHIFT | node->in_flow * IN_FLOW |
                                node->comment_after * COMMENT_AFTER | is_in_file * TEXT_IN_FILE));
    pack_number(out, node->span.offset);
    pack_number(out, node->span.length);
    pack_number(out, (uint32_t)node->count);
    if (node->kind == NODE_SCALAR && !is_in_file) {
        buffer_add(out, node->text, (size_t)node->count);
    }
    for (int32_t i = 0; node->kind == NODE_LIST && i < node->count; i++) {
        pack(node->items[i], out);
    }
    for (int32_t i = 0; node->kind == NODE_MAPPING && i < node->count; i++) {
        pack(node->pairs[i].key, out);
        pack(node->pairs[i].value, out);
    }
}

static const Node *unpack(const char **at, const SourceFile *file, Arena *arena) {
    Node *node = ARENA_NEW(arena, Node, 1);
    uint32_t flags = unpack_number(at);
    node->kind = flags & KIND_MASK;
    node->style = flags >> STYLE_SHIFT & STYLE_MASK;
    node->in_flow = flags & IN_FLOW;
    node->comment_after = flags & COMMENT_AFTER;
    node->span.file = file;
    node->span.offset = unpack_number(at);
    node->span.length = unpack_number(at);
    size_t count = unpack_number(at);
    node->count = (int32_t)count;

    if (node->kind == NODE_SCALAR) {
        node->text = arena_slice(arena, flags & TEXT_IN_FILE ? text_in_file(node) : *at, count);
        *at += flags & TEXT_IN_FILE ? 0 : count;
        node_add_waypoints(node, arena);
    } else if (node->kind == NODE_LIST) {
        const Node **items = ARENA_NEW(arena, const Node *, count);
        for (size_t i = 0; i < count; i++) {
            items[i] = unpack(at, file, arena);
        }
        node->items = items;
    } else {
        Pair *pairs = ARENA_NEW(arena, Pair, count);
        for (size_t i = 0; i < count; i++) {
            pairs[i].key = unpack(at, file, arena);
            pairs[i].value = unpack(at, file, arena);
        }
        node->pairs = pairs;
    }
    return node;
}

const Node *node_unpack(const Node *node, Arena *arena) {
    if (!node || node->kind != NODE_PACKED) {
        return node;
    }
    const char *at = node->packed;
    return unpack(&at, node->span.file, arena);
}

const Node *node_copy_scalar(const Node *scalar, Arena *arena) {
    Node *copy = arena_copy(arena, scalar, 1, sizeof(Node));
    copy->text = arena_slice(arena, scalar->text, (size_t)scalar->count);
    node_add_waypoints(copy, arena);
    return copy;
}

typedef struct {
    Arena *arena;
    Buffer packed;
} Outliner;

// The row for what a mapping of the type of `row` has under `name`. A zeroed one stands for none.
static Key row_within(Key row, const char *name) {
    if (row.type == KEY_SCRIPTS) {
        return (Key){.type = KEY_SCRIPT};
    }
    if (row.type == KEY_NAMED) {
        return (Key){.type = KEY_MAPPING, .shape = row.shape};
    }
    for (int32_t i = 0; row.type == KEY_MAPPING && row.shape && i < row.shape->count; i++) {
        if (strcmp(row.shape->keys[i].name, name) == 0) {
            return row.shape->keys[i];
        }
    }
    return (Key){0};
}

static const Node *copy_node(Outliner *outliner, const Node *node, Key row) {
    Arena *arena = outliner->arena;
    if (node->kind == NODE_SCALAR) {
        return node_copy_scalar(node, arena);
    }
    Node *copy = arena_copy(arena, node, 1, sizeof(Node));
    if (node->kind == NODE_MAPPING) {
        Pair *pairs = ARENA_NEW(arena, Pair, (size_t)node->count);
        for (int32_t i = 0; i < node->count; i++) {
            Pair pair = node->pairs[i];
            pairs[i].key = node_copy_scalar(pair.key, arena);
            pairs[i].value = copy_node(outliner, pair.value, row_within(row, pair.key->text));
        }
        copy->pairs = pairs;
    } else if (row.type == KEY_SCRIPT || row.type == KEY_SCRIPTS) {
        buffer_truncate(&outliner->packed, 0);
        pack(node, &outliner->packed);
        copy->kind = NODE_PACKED;
        copy->packed = arena_copy(arena, outliner->packed.bytes, outliner->packed.length, 1);
    } else {
        Key item_row = {.type = KEY_MAPPING, .shape = row.type == KEY_LIST ? row.shape : NULL};
        const Node **items = ARENA_NEW(arena, const Node *, (size_t)node->count);
        for (int32_t i = 0; i < node->count; i++) {
            items[i] = copy_node(outliner, node->items[i], item_row);
        }
        copy->items = items;
    }
    return copy;
}

const Node *outline_of(const Node *root, const Shape *shape, Arena *arena) {
    Outliner outliner = {arena};
    const Node *outline = copy_node(&outliner, root, (Key){.type = KEY_MAPPING, .shape = shape});
    buffer_free(&outliner.packed);
    return outline;
}
