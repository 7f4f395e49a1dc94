// A mapping's keys: each a scalar with a colon after it, none twice, and `<<` merged in.
#include "engine/text/tr.h"
#include "script/source/yaml_internal.h"

#include "script/source/cures.h"

#include <string.h>

// Up to here, comparing with each key is quicker than hashing.
enum { MAX_SEARCHED_PAIRS = 12 };

// Distinct keys, numbered in the order in which they came.
typedef struct {
    const char *few[MAX_SEARCHED_PAIRS];
    int32_t count;
    NameTable many;
    Arena arena;
} KeySet;

// Returns the key's number. That is the old `count` if the key is new.
static int32_t key_set_add(KeySet *set, const char *key) {
    if (set->many.names.count == 0) {
        for (int32_t i = 0; i < set->count; i++) {
            if (set->few[i][0] == key[0] && strcmp(set->few[i], key) == 0) {
                return i;
            }
        }
        if (set->count < MAX_SEARCHED_PAIRS) {
            set->few[set->count] = key;
            return set->count++;
        }
        for (int32_t i = 0; i < set->count; i++) {
            name_table_add(&set->many, &set->arena, set->few[i]);
        }
    }
    int32_t number = name_table_add(&set->many, &set->arena, key);
    set->count = set->many.names.count;
    return number;
}

static bool key_set_is_new(KeySet *set, const char *key) {
    int32_t old_count = set->count;
    return key_set_add(set, key) == old_count;
}

static void report_repeat(Yaml *yaml, const Node *key, const Node *first) {
    diag_error(yaml->diag, "defined-twice", key->span, "the key `%s` is given twice", key->text);
    if (yaml->diag->last_was_dropped) {
        return;
    }
    diag_note(yaml->diag, "it is at %s:%d and again at %s:%d", yaml->file->path,
              (int)span_line(first->span), yaml->file->path, (int)span_line(key->span));
    if (yaml->open.count > 0 && ARRAY_LAST(&yaml->open).node->kind == NODE_LIST) {
        diag_note(yaml->diag, "if this starts a new item of the list, put `- ` before it");
    }
}

static bool lacks_colon(const Yaml *yaml, Pair pair) {
    if (!pair.key->in_flow || !node_is_empty(pair.value)) {
        return false;
    }
    const char *after = yaml->text + span_end(pair.key->span);
    return after[strspn(after, " \t\n")] != ':';
}

// `previous` is the value before the key, or NULL.
static void report_no_colon(Yaml *yaml, const Node *key, const Node *previous) {
    if (key->style == STYLE_PLAIN && (strchr(key->text, ':') || strstr(key->text, "："))) {
        diag_error(yaml->diag, "missing-space", key->span,
                   "YAML reads `%s` as one key with no value", key->text);
        note_missing_space(yaml->diag, key);
    } else if (previous && previous->kind == NODE_SCALAR && previous->style == STYLE_PLAIN &&
               previous->count > 0) {
        diag_error(yaml->diag, "needs-quotes", key->span,
                   "inside `{}` a comma ends a text, so `%s` is cut off from it", key->text);
        note_quotes(yaml->diag, yaml_span(yaml, previous->span.offset, span_end(key->span)));
    } else {
        diag_error(yaml->diag, "missing-value", key->span,
                   "`%s` needs a colon and a value after it", key->text);
        diag_note(yaml->diag, "a list is written in `[]`, and a text with a comma in quotes");
    }
}

// Says whether the pair can be kept.
static bool check_pair(Yaml *yaml, const Node *mapping, Pair pair, const Node *previous,
                       bool is_alone) {
    if (pair.key->span.offset < yaml->mended_until && pair.key->in_flow) {
        return false;
    }
    if (pair.key->kind != NODE_SCALAR) {
        if (pair.key->in_flow && is_alone && node_is_empty(pair.value)) {
            yaml_report_unquoted(yaml, mapping->span,
                                 tr("YAML reads `{` as the start of a mapping"));
        } else {
            diag_error(yaml->diag, "wrong-form", pair.key->span, "%s cannot be a key",
                       node_describe(pair.key));
            note_quotes(yaml->diag, pair.key->span);
        }
        return false;
    }

    // `say: {name}` is left to the reader of `say`, which knows that a text belongs there.
    if (lacks_colon(yaml, pair) && (!is_alone || strchr(pair.key->text, ':'))) {
        report_no_colon(yaml, pair.key, previous);
        return false;
    }
    return true;
}

// What the mapping says itself wins, then what is merged first. Merged pairs stand where `<<` did.
static void merge(Yaml *yaml, Node *mapping, int32_t place, KeySet *keys) {
    const Node *const *sources = &mapping->pairs[place].value;
    int32_t source_count = 1;
    if (sources[0]->kind == NODE_LIST) {
        source_count = sources[0]->count;
        sources = sources[0]->items;
    }

    ARRAY(Pair) merged = {0};
    for (int32_t i = 0; i < place; i++) {
        ARRAY_PUSH(&merged, mapping->pairs[i]);
    }
    for (int32_t i = 0; i < source_count; i++) {
        const Node *source = sources[i];
        bool is_reported =
            source->kind == NODE_SCALAR && source->text[0] == '*' && source->style == STYLE_PLAIN;
        if (source->kind != NODE_MAPPING && !is_reported) {
            diag_error(yaml->diag, "wrong-form", mapping->pairs[place].key->span,
                       "`<<` merges a mapping or a list of them, not %s", node_describe(source));
        }
        for (int32_t j = 0; source->kind == NODE_MAPPING && j < source->count; j++) {
            if (key_set_is_new(keys, source->pairs[j].key->text)) {
                ARRAY_PUSH(&merged, source->pairs[j]);
            }
        }
    }
    for (int32_t i = place + 1; i < mapping->count; i++) {
        ARRAY_PUSH(&merged, mapping->pairs[i]);
    }

    // Merges inside merges copy the same pairs again and again, so the copies count as nodes.
    yaml->total.nodes += merged.count;
    mapping->pairs = arena_copy(yaml->arena, merged.items, (size_t)merged.count, sizeof(Pair));
    mapping->count = merged.count;
    ARRAY_FREE(&merged);
}

void yaml_fill_mapping(Yaml *yaml, Node *mapping, const Node *const *children, int32_t pair_count) {
    Pair *pairs = ARENA_NEW(yaml->arena, Pair, (size_t)pair_count);
    KeySet keys = {0};
    int32_t merge_place = NOT_FOUND;
    const Node *previous = NULL;
    for (int32_t i = 0; i < pair_count; i++, children += 2) {
        Pair pair = {children[0], children[1]};
        if (!check_pair(yaml, mapping, pair, previous, pair_count == 1)) {
            continue;
        }
        previous = pair.value;
        int32_t number = key_set_add(&keys, pair.key->text);
        if (number < mapping->count) {
            report_repeat(yaml, pair.key, pairs[number].key);
            continue;
        }
        if (pair.key->text[0] == '<' && node_is_word(pair.key, "<<")) {
            merge_place = number;
        }
        pairs[mapping->count++] = pair;
    }
    mapping->pairs = pairs;
    if (merge_place != NOT_FOUND && !yaml->is_as_written) {
        merge(yaml, mapping, merge_place, &keys);
    }
    arena_free(&keys.arena);
}
