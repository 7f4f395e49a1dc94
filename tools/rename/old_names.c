// Writing `was` into renamed definitions, so that players' saves still find them.
#include "script/compile/grammar.h"
#include "tools/rename/parts.h"
#include "tools/rewrite/tree.h"

#include <string.h>

// Finds the way to the key, or to the item of a list, that holds that offset.
static bool find_path(Arena *arena, const Node *node, uint32_t offset, YamlPath *path) {
    if (node->kind == NODE_SCALAR) {
        return node->span.offset <= offset && offset < node->span.offset + node->span.length;
    }
    for (int32_t i = 0; i < node->count && path->count < PATH_MAX_STEPS - 2; i++) {
        const Node *key = node->kind == NODE_MAPPING ? node->pairs[i].key : NULL;
        YamlPath inner = path_to(*path, key ? key->text : arena_format(arena, "%d", i));
        if ((key && find_path(arena, key, offset, &inner)) ||
            find_path(arena, key ? node->pairs[i].value : node->items[i], offset, &inner)) {
            *path = inner;
            return true;
        }
    }
    return false;
}

// A signal's parameters are the only declarations that saves do not hold.
static bool takes_was(NameKind kind, YamlPath path) {
    if (kind >= NAME_ROW || game_file_shape.keys[kind].type == KEY_DECLARATIONS) {
        return kind != NAME_LOCAL && strcmp(path.steps[0], "signals") != 0;
    }
    const Shape *shape = game_file_shape.keys[kind].shape;
    for (int32_t i = 0; shape && i < shape->count; i++) {
        if (strcmp(shape->keys[i].name, "was") == 0) {
            return true;
        }
    }
    return false;
}

// The key under which a definition's short form goes in its long one.
static const char *key_of_short_form(NameKind kind) {
    return kind == NAME_SPRITE ? "image" : kind == NAME_SOUND ? "file" : "value";
}

// `a: &x {...}` -> `a: {<<: &x {...}}`, so that those that share `x` do not get its `was`.
static bool set_apart(Arena *arena, Document *document, YamlPath path, Buffer *why) {
    YamlPath outer = path;
    outer.count--;
    const Node *parent = document_get(document, outer);
    Pair pair = parent->pairs[tree_index_of(parent, path.steps[outer.count])];
    const SourceFile *file = pair.key->span.file;
    uint32_t after_key = pair.key->span.offset + pair.key->span.length;
    uint32_t start = after_key + (uint32_t)strspn(file->text + after_key, ": ");
    char sign = file->text[start];
    if (sign != '&' && sign != '*') {
        return true;
    }
    Span shared = {file, start, (uint32_t)strcspn(file->text + start, " \n,]}")};
    bool is_block = sign == '&' && file->text[pair.value->span.offset] != '{';
    shared.length =
        sign == '&' ? pair.value->span.offset + pair.value->span.length - start : shared.length;
    if (!is_block) {
        return document_splice(document, start, shared.length,
                               arena_format(arena, "{<<: %s}", span_text(arena, shared)), why);
    }
    int indent = span_line_column(pair.value->span).column - 1;
    int step = indent - (span_line_column(pair.key->span).column - 1);
    Buffer yaml = {0};
    buffer_format(&yaml, ":\n%*s<<: ", indent, "");
    for (const char *at = span_text(arena, shared); *at; at++) {
        buffer_format(&yaml, "%c%*s", *at, *at == '\n' && at[1] && at[1] != '\n' ? step : 0, "");
    }
    bool is_done =
        document_splice(document, after_key, start + shared.length - after_key, yaml.bytes, why);
    buffer_free(&yaml);
    return is_done;
}

static bool lengthen(Arena *arena, Document *document, YamlPath path, const char *key,
                     Buffer *why) {
    const Node *value = document_get(document, path);
    const char *written = span_text(arena, value->span);
    if (strchr(written, '\n') || (value->kind == NODE_LIST && *written != '[')) {
        int indent = span_line_column(value->span).column - 1;
        bool is_block_list = *written == '-';
        return document_set(document, path,
                            arena_format(arena, "%s:%s%*s%s\n", key, is_block_list ? "\n" : " ",
                                         is_block_list ? indent : 0, "", written),
                            why);
    }
    Buffer yaml = {0};
    buffer_format(&yaml, "{%s: ", key);
    if (value->kind == NODE_SCALAR && value->style == STYLE_PLAIN) {
        yaml_add_scalar(&yaml, value->text);
    } else {
        buffer_add_text(&yaml, written);
    }
    buffer_add_byte(&yaml, '}');
    bool is_done = document_set(document, path, yaml.bytes, why);
    buffer_free(&yaml);
    return is_done;
}

// `[calm, angry]` -> `{rows: {calm: {}, angry: {}}}`
static bool lengthen_enum(Document *document, YamlPath path, Buffer *why) {
    const Node *names = document_get(document, path);
    Buffer yaml = {0};
    buffer_add_text(&yaml, "{rows: {");
    for (int32_t i = 0; i < (names->kind == NODE_LIST ? names->count : 1); i++) {
        buffer_add_text(&yaml, i > 0 ? ", " : "");
        yaml_add_scalar(&yaml, (names->kind == NODE_LIST ? names->items[i] : names)->text);
        buffer_add_text(&yaml, ": {}");
    }
    buffer_add_text(&yaml, "}}");
    bool is_done = document_set(document, path, yaml.bytes, why);
    buffer_free(&yaml);
    return is_done;
}

// A name cannot be its own old name.
static bool add_to_was(Document *document, YamlPath was, const char *old, const char *name,
                       Buffer *why) {
    const Node *earlier = document_get(document, was);
    Buffer yaml = {0};
    for (int32_t i = 0; earlier && i < (earlier->kind == NODE_LIST ? earlier->count : 1); i++) {
        const Node *item = earlier->kind == NODE_LIST ? earlier->items[i] : earlier;
        if (item->kind == NODE_SCALAR && strcmp(item->text, name) != 0) {
            buffer_add_text(&yaml, yaml.length > 0 ? "" : "[");
            yaml_add_scalar(&yaml, item->text);
            buffer_add_text(&yaml, ", ");
        }
    }
    bool is_list = yaml.length > 0;
    yaml_add_scalar(&yaml, old);
    buffer_add_text(&yaml, is_list ? "]" : "");
    bool is_done = document_set(document, was, yaml.bytes, why);
    buffer_free(&yaml);
    return is_done;
}

static bool keep_old_name(Arena *arena, Document *document, NameKind kind, YamlPath path,
                          const char *old, const char *name, Buffer *why) {
    if ((path.count == 2 || path.count == 3) && strcmp(path.steps[0], "enums") == 0) {
        YamlPath table = YAML_PATH("enums", path.steps[1]);
        if (document_get(document, table)->kind != NODE_MAPPING &&
            !lengthen_enum(document, table, why)) {
            return false;
        }
        path = kind == NAME_ROW ? path_to(path_to(table, "rows"), name) : table;
    }
    const Node *value = document_get(document, path);
    if (kind == NAME_CAST && !node_get(value, "name")) { // Players see it.
        return document_set_text(document, path_to(path, "name"), old, why);
    }
    if (!value || !takes_was(kind, path)) {
        return true;
    }
    return (value->kind == NODE_MAPPING
                ? set_apart(arena, document, path, why)
                : node_is_empty(value) ||
                      lengthen(arena, document, path, key_of_short_form(kind), why)) &&
           add_to_was(document, path_to(path, "was"), old, name, why);
}

bool keep_old_names(Document *document, const Mentions *renamed, const char *old, Buffer *why) {
    Arena arena = {0};
    const Node *root = document_get(document, (YamlPath){0});
    bool is_done = true;
    for (int32_t i = 0; is_done && i < renamed->count; i++) {
        const Mention *is = &renamed->items[i];
        YamlPath path = {0};
        if (find_path(&arena, root, is->span.offset, &path)) {
            is_done = keep_old_name(&arena, document, is->kind, path, old, is->name, why);
        }
    }
    arena_free(&arena);
    return is_done;
}
