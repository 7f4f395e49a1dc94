#include "tests/rewrite/random_edit.h"

#include <string.h>

typedef enum { SET, SET_TEXT, ADD, INSERT, REMOVE, RENAME, DUPLICATE, SWAP, KIND_COUNT } Kind;

static const char *const kind_names[] = {"set",    "set_text", "add",       "insert",
                                         "remove", "rename",   "duplicate", "swap"};

// Each value, and its outline: see add_outline().
static const char *const values[][2] = {
    {"7", "<7>"},
    {"'ソの表'", "<ソの表>"},
    {"f(a, b)", "<f(a, b)>"},
    {"[3, 4]", "[<3><4>]"},
    {"{}", "{}"},
    {"{at: [1, 2], say: \"a: b\"}", "{<at>[<1><2>]<say><a: b>}"},
    {"at: [1, 2] # here\ndo:\n  - say: hi\n    by: me\n  - - a\n    - b\n",
     "{<at>[<1><2>]<do>[{<say><hi><by><me>}[<a><b>]]}"},
    {"# first\n- quit\n- say: |\n    a\n     b\n- n: 1", "[<quit>{<say><a\n b\n>}{<n><1>}]"},
};

// Texts are made of these.
static const char *const pieces[] = {"a", "word", "表", "ｱ",  " ", "  ", "\n", "\n", "\n",  "#",
                                     ":", "：",   "-",  "ー", "'", "\"", "\\", ",",  "(",   "[",
                                     "}", "*",    "&",  "|",  "1", "\t", "\r", "　", "...", "<<"};

typedef struct {
    Kind kind;
    const Node *parent;
    int32_t index;
    const char *key;
    const char *outline; // Of the new value.
} Plan;

static int32_t pick(Random *random, size_t count) {
    return (int32_t)random_between(random, 0, (int64_t)count - 1);
}

static const Node *value_at(const Node *parent, int32_t index) {
    return parent->kind == NODE_LIST ? parent->items[index] : parent->pairs[index].value;
}

// Writes what a tree says, as it would be after the plan, if there is one.
static void add_outline(Buffer *out, const Node *node, const Plan *plan) {
    if (node->kind == NODE_SCALAR) {
        buffer_format(out, "<%s>", node->text);
        return;
    }
    bool is_list = node->kind == NODE_LIST;
    bool is_edited = plan && plan->parent == node;
    buffer_add_byte(out, is_list ? '[' : '{');
    for (int32_t i = 0; i <= node->count; i++) {
        Kind kind = is_edited && i == plan->index ? plan->kind : KIND_COUNT;
        if (kind == ADD || kind == INSERT) {
            buffer_format(out, is_list ? "%.0s%s" : "<%s>%s", plan->key, plan->outline);
        }
        if (i == node->count || kind == REMOVE) {
            continue;
        }
        if (!is_list) {
            buffer_format(out, "<%s>", kind == RENAME ? plan->key : node->pairs[i].key->text);
        }
        if (kind == SWAP) {
            add_outline(out, value_at(node, ++i), NULL);
        }
        if (kind == SET || kind == SET_TEXT) {
            buffer_add_text(out, plan->outline);
        } else {
            add_outline(out, value_at(node, i - (kind == SWAP)), plan);
        }
        if (kind == DUPLICATE) {
            buffer_format(out, is_list ? "%.0s" : "<%s>", plan->key);
            add_outline(out, value_at(node, i), NULL);
        }
    }
    buffer_add_byte(out, is_list ? ']' : '}');
}

static const char *random_text(Arena *arena, Random *random) {
    const char *text = "";
    for (int32_t left = pick(random, 7); left > 0; left--) {
        text = arena_format(arena, "%s%s", text, pieces[pick(random, COUNT_OF(pieces))]);
    }
    return text;
}

// Chooses a place and an edit that suits it, and returns the path to give.
static YamlPath make_plan(Plan *plan, const Node *root, Arena *arena, Random *random) {
    YamlPath path = {0};
    const Node *parent = root;
    int32_t index = pick(random, (size_t)parent->count + !parent->count);
    while (parent->count > 0 && value_at(parent, index)->kind != NODE_SCALAR &&
           path.count < PATH_MAX_STEPS - 1 && pick(random, 5) > 0) {
        path = path_to(path, parent->kind == NODE_LIST ? arena_format(arena, "%d", (int)index)
                                                       : parent->pairs[index].key->text);
        parent = value_at(parent, index);
        index = pick(random, (size_t)parent->count + !parent->count);
    }
    bool is_list = parent->kind == NODE_LIST;
    Kind kind = parent->count > 0 ? (Kind)pick(random, KIND_COUNT) : ADD;
    if (is_list ? kind == RENAME || (kind == SWAP && index + 1 == parent->count)
                : kind == INSERT || kind == SWAP) {
        kind = REMOVE;
    }
    *plan = (Plan){kind, parent, kind == ADD ? parent->count : index};
    do {
        plan->key = random_text(arena, random);
    } while (node_get(parent, plan->key));
    if (is_list) {
        return path_to(path, arena_format(arena, "%d", (int)plan->index));
    }
    return path_to(path, kind == ADD ? plan->key : parent->pairs[index].key->text);
}

static bool carry_out(Document *document, const Plan *plan, YamlPath path, const char *value,
                      Buffer *why) {
    switch (plan->kind) {
    case SET_TEXT:
        return document_set_text(document, path, value, why);
    case REMOVE:
        return document_remove(document, path, why);
    case RENAME:
        return document_rename(document, path, plan->key, why);
    case DUPLICATE:
        return document_duplicate(document, path, plan->key, why);
    case SWAP:
        return document_swap(document, path, why);
    default:
        return plan->kind != SET && plan->parent->kind == NODE_LIST
                   ? document_insert(document, path, value, why)
                   : document_set(document, path, value, why);
    }
}

// Whether all of `part` is in `whole`, in order, but for a few bytes at its end.
static bool is_within(Bytes part, Bytes whole, size_t spare_bytes) {
    size_t found = 0;
    for (size_t i = 0; i < whole.length && found < part.length; i++) {
        found += whole.bytes[i] == part.bytes[found];
    }
    return found + spare_bytes >= part.length;
}

// An addition takes no byte away, and a removal adds none but the line end that a block may need.
static bool keeps_other_bytes(const Plan *plan, Bytes before, Bytes after) {
    if (plan->kind == REMOVE) {
        return plan->parent->count == 1 || is_within(after, before, 4);
    }
    bool adds = plan->kind == ADD || plan->kind == INSERT || plan->kind == DUPLICATE;
    return !adds || plan->parent->count == 0 || is_within(before, after, 0);
}

Outcome random_edit(Document *document, Random *random, Buffer *story) {
    const Node *root = document_get(document, (YamlPath){0});
    if (root->kind == NODE_SCALAR) {
        return EDIT_REFUSED;
    }
    Arena arena = {0};
    Plan plan;
    YamlPath path = make_plan(&plan, root, &arena, random);
    const char *const *row = values[pick(random, COUNT_OF(values))];
    const char *value = plan.kind == SET_TEXT ? random_text(&arena, random) : row[0];
    plan.outline = plan.kind == SET_TEXT ? arena_format(&arena, "<%s>", value) : row[1];
    buffer_add_text(story, kind_names[plan.kind]);
    for (int32_t i = 0; i < path.count; i++) {
        buffer_format(story, " /%s", path.steps[i]);
    }
    buffer_format(story, ", with the key `%s` and the value `%s`\n", plan.key, value);

    Buffer why = {0};
    Buffer wanted = {0};
    Buffer found = {0};
    Bytes before = document_bytes(document);
    bool is_made = carry_out(document, &plan, path, value, &why);
    Bytes after = document_bytes(document);
    Document *reread = document_new("", after, &why);
    add_outline(&wanted, root, is_made ? &plan : NULL);
    add_outline(&found, document_get(reread, (YamlPath){0}), NULL);
    bool is_right = strcmp(wanted.bytes, found.bytes) == 0 && (is_made || why.length > 0);
    Outcome outcome = keeps_other_bytes(&plan, before, after) ? EDIT_MADE : EDIT_UNTIDY;
    outcome = is_made ? outcome : EDIT_REFUSED;
    buffer_format(story, "%s%s\n", is_right ? "" : "WRONG ", is_made ? "made" : buffer_text(&why));

    document_free(reread);
    buffer_free(&why);
    buffer_free(&wanted);
    buffer_free(&found);
    arena_free(&arena);
    return is_right ? outcome : EDIT_WRONG;
}
