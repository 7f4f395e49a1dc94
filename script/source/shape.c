// Mappings and lists, checked against their shapes. entry.c reads single values.
#include "script/source/shape.h"

#include "engine/text/tr.h"
#include "script/source/cures.h"

#include <string.h>

enum { MAX_KEYS_LISTED = 24 };

static const char *shape_noun(const Shape *shape) {
    return tr_in(TERM_CONTEXT, shape->name);
}

static bool report_kind(const Reader *reader, const Node *value, const char *what,
                        const char *wanted) {
    diag_error(reader->diag, "wrong-form", value->span, "`%s` takes %s, not %s", what, wanted,
               node_describe(value));
    if (value->kind == NODE_SCALAR) {
        note_wide_signs(reader->diag, value->span);
    }
    return false;
}

bool expect_scalar(const Reader *reader, const Node *value, const char *what) {
    if (!value) {
        return diag_error(reader->diag, "missing-key", (Span){0}, "`%s` is missing", what);
    }
    if (node_is_empty(value) && value->comment_after) {
        Span comment = span_comment_after(value->span);
        diag_error(reader->diag, "missing-value", comment,
                   "`%s` has no value, because `#` starts a comment", what);
        note_quotes(reader->diag, comment);
        return false;
    }
    if (value->kind == NODE_SCALAR) {
        return true;
    }

    report_kind(reader, value, what, tr("a single value"));
    const char *source = value->span.file ? value->span.file->text + value->span.offset : "";
    if (source[0] == '{' || source[0] == '[') {
        diag_note(reader->diag, "YAML reads what starts with `%c` as %s", source[0],
                  node_describe(value));
        note_quotes(reader->diag, value->span);
    } else if (value->kind == NODE_MAPPING) {
        diag_note(reader->diag, "if this is a text with `: ` in it, put it in quotes");
    }
    return false;
}

void report_unknown_key(const Reader *reader, Pair pair, const char *owner,
                        const Suggestion *suggestion) {
    diag_error(reader->diag, "unknown-key", pair.key->span, "%s has no key `%s`", owner,
               pair.key->text);
    if (diag_suggest(reader->diag, suggestion)) {
        return;
    }
    bool looks_like_text = node_is_empty(pair.value) || strchr(pair.key->text, ' ');
    if (!looks_like_text || !note_comma_split(reader->diag, pair.key)) {
        note_missing_space(reader->diag, pair.key);
    }
}

static void note_keys(const Reader *reader, const Shape *shape) {
    Buffer names = {0};
    for (int32_t i = 0; i < shape->count && i < MAX_KEYS_LISTED; i++) {
        buffer_format(&names, "%s`%s`", i > 0 ? ", " : "", shape->keys[i].name);
    }
    if (shape->count > MAX_KEYS_LISTED) {
        diag_note(reader->diag, "its keys are %s and more", buffer_text(&names));
    } else if (shape->count > 0) {
        diag_note(reader->diag, "its keys are %s", buffer_text(&names));
    }
    buffer_free(&names);
}

static int32_t find_key(const Shape *shape, const char *name) {
    for (int32_t i = 0; i < shape->count; i++) {
        if (strcmp(shape->keys[i].name, name) == 0) {
            return i;
        }
    }
    return -1;
}

// Returns the name of the key that was most likely meant, or NULL.
static const char *reject_pair(const Reader *reader, Pair pair, const Shape *shape) {
    for (const FalseKey *key = shape->false_keys; key && key->wrong; key++) {
        if (strcmp(key->wrong, pair.key->text) == 0) {
            diag_error(reader->diag, "unknown-key", pair.key->span, "%s has no key `%s`",
                       shape_noun(shape), key->wrong);
            diag_note(reader->diag, "%s", tr(key->cure));
            return key->meant;
        }
    }
    Suggestion suggestion = {.wrong = pair.key->text};
    for (int32_t i = 0; i < shape->count && diag_can_search(reader->diag, shape->count); i++) {
        suggest_offer_with(&suggestion, shape->keys[i].name, shape->keys[i].doc);
    }
    report_unknown_key(reader, pair, shape_noun(shape), &suggestion);
    if (!suggestion.best && !reader->diag->last_was_dropped) {
        note_keys(reader, shape);
    }
    return suggestion.best;
}

static void report_missing_keys(const Reader *reader, const Node *node, const Shape *shape,
                                const Entry *entries, const char *misspelt) {
    for (int32_t i = 0; i < shape->count; i++) {
        const Key *key = &shape->keys[i];
        if (key->required && !entries[i].name && strcmp(key->name, misspelt) != 0) {
            diag_error(reader->diag, "missing-key", node ? node->span : (Span){0},
                       "%s needs the key `%s`", shape_noun(shape), key->name);
            if (key->doc) {
                diag_note(reader->diag, "`%s`: %s", key->name, tr(key->doc));
            }
        }
    }
}

bool shape_read(const Reader *reader, const Node *node, const Shape *shape, Entry *entries) {
    for (int32_t i = 0; i < shape->count; i++) {
        entries[i] = (Entry){.key = &shape->keys[i]};
    }
    bool is_empty = node_is_empty(node);
    if (!is_empty && node->kind != NODE_MAPPING) {
        diag_error(reader->diag, "wrong-form", node->span,
                   "%s is written as `key: value` pairs, not as %s", shape_noun(shape),
                   node_describe(node));
        note_missing_space(reader->diag, node);
        note_keys(reader, shape);
        return false;
    }

    const char *misspelt = "";
    for (int32_t i = 0; !is_empty && i < node->count; i++) {
        Pair pair = node->pairs[i];
        int32_t index = find_key(shape, pair.key->text);
        if (index >= 0) {
            entries[index].name = pair.key;
            entries[index].value = pair.value;
        } else {
            const char *meant = reject_pair(reader, pair, shape);
            misspelt = meant && shape->keys[find_key(shape, meant)].required ? meant : misspelt;
        }
    }
    report_missing_keys(reader, node, shape, entries, misspelt);
    return true;
}

NodeList entry_list(const Reader *reader, Entry entry) {
    if (node_is_empty(entry.value)) {
        return (NodeList){0};
    }
    if (entry.value->kind != NODE_LIST) {
        report_kind(reader, entry.value, entry.key->name, tr_in("value in YAML", "a list"));
        diag_note(reader->diag, "start each item with `-` and a space, or write `[a, b]`");
        return (NodeList){0};
    }
    return (NodeList){entry.value->items, entry.value->count};
}

PairList entry_pairs(const Reader *reader, Entry entry) {
    if (node_is_empty(entry.value)) {
        return (PairList){0};
    }
    if (entry.value->kind != NODE_MAPPING) {
        report_kind(reader, entry.value, entry.key->name, tr("`name: value` pairs"));
        note_missing_space(reader->diag, entry.value);
        if (entry.value->kind == NODE_LIST) {
            diag_note(reader->diag, "write each `name:` with no `-` before it");
        }
        return (PairList){0};
    }
    return (PairList){entry.value->pairs, entry.value->count};
}

NodeList entry_names(const Reader *reader, const Entry *entry) {
    const Node *value = entry->value;
    if (node_is_empty(value)) {
        return (NodeList){0};
    }
    if (value->kind == NODE_SCALAR) {
        return (NodeList){&entry->value, 1};
    }
    bool is_good = value->kind == NODE_LIST ||
                   report_kind(reader, value, entry->key->name, tr("a name or a list of names"));
    for (int32_t i = 0; value->kind == NODE_LIST && i < value->count; i++) {
        if (value->items[i]->kind != NODE_SCALAR) {
            is_good = report_kind(reader, value->items[i], entry->key->name,
                                  tr_in("value in YAML", "names"));
        }
    }
    return is_good ? (NodeList){value->items, value->count} : (NodeList){0};
}
