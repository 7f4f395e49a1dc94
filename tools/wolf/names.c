#include "tools/wolf/names.h"

#include "engine/text/utf8.h"
#include "script/commands/builtin.h"

#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

enum { NAME_MAX_LETTERS_KEPT = 40, NUMBER_KEY_BYTES = 24 };

void *lookup_get(const Lookup *lookup, const char *key) {
    int32_t index = name_table_find(&lookup->keys, key);
    return index == NOT_FOUND ? NULL : lookup->values.items[index];
}

void lookup_put(Lookup *lookup, Arena *arena, const char *key, void *value) {
    int32_t index = name_table_add(&lookup->keys, arena, key);
    if (index == lookup->values.count) {
        ARRAY_PUSH_IN(arena, &lookup->values, value);
    }
    lookup->values.items[index] = value;
}

void *lookup_get_number(const Lookup *lookup, int64_t key) {
    char text[NUMBER_KEY_BYTES];
    snprintf(text, sizeof text, "%lld", (long long)key);
    return lookup_get(lookup, text);
}

void lookup_put_number(Lookup *lookup, Arena *arena, int64_t key, void *value) {
    lookup_put(lookup, arena, arena_format(arena, "%lld", (long long)key), value);
}

static const char *folded(Arena *arena, const char *name) {
    Buffer key = {0};
    for (uint32_t letter = utf8_next(&name); letter != 0; letter = utf8_next(&name)) {
        utf8_add(&key, unicode_fold(letter));
    }
    const char *kept = arena_text(arena, buffer_text(&key));
    buffer_free(&key);
    return kept;
}

// Each name keeps the last number that was put after it, so that many alike are quick to tell
// apart.
static void take(Names *names, Arena *arena, const char *key) {
    if (!lookup_get(&names->taken, key)) {
        lookup_put(&names->taken, arena, key, ARENA_NEW(arena, int32_t, 1));
    }
}

void names_reserve(Names *names, Arena *arena, const char *name) {
    take(names, arena, folded(arena, name));
}

void names_reserve_keywords(Names *names, Arena *arena) {
    static const char *const words[] = {
        "and",  "or",    "not",     "true", "false", "none", "null", "self",
        "this", "other", "player",  "int",  "real",  "bool", "text", "actor",
        "list", "wolf",  "default", "con",  "prn",   "aux",  "nul", // Windows has devices of these
                                                                    // names.
    };
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        take(names, arena, words[i]);
    }
    for (int32_t i = 0; i <= 9; i++) {
        take(names, arena, arena_format(arena, "com%d", i));
        take(names, arena, arena_format(arena, "lpt%d", i));
    }
}

void names_reserve_builtins(Names *names, Arena *arena) {
    for (const Family *const *family = builtin_families; *family; family++) {
        for (int32_t i = 0; i < (*family)->count; i++) {
            const Builtin *row = &(*family)->rows[i];
            if (row->kind == BUILTIN_FUNCTION || row->kind == BUILTIN_VALUE) {
                take(names, arena, arena_slice(arena, row->name, strcspn(row->name, ".")));
            }
        }
    }
}

// Half-width kana become whole ones, and each run of other signs one `_`.
static const char *as_name(Arena *arena, const char *wanted) {
    char *normal = (char *)utf8proc_NFKC((const utf8proc_uint8_t *)wanted);
    const char *at = normal ? normal : "";
    Buffer name = {0};
    bool has_gap = false;
    for (int32_t count = 0; *at && count < NAME_MAX_LETTERS_KEPT;) {
        uint32_t letter = utf8_next(&at);
        if (!unicode_is_name_part(letter) || unicode_width(letter) == 0 || letter == '_') {
            has_gap = name.length > 0;
            continue;
        }
        if (has_gap || (name.length == 0 && letter >= '0' && letter <= '9')) {
            buffer_add_byte(&name, '_');
        }
        utf8_add(&name, letter);
        has_gap = false;
        count++;
    }
    const char *kept = arena_text(arena, buffer_text(&name));
    buffer_free(&name);
    free(normal);
    return kept;
}

static bool is_taken(const Names *names, const char *key) {
    return lookup_get(&names->taken, key) ||
           (names->avoided && lookup_get(&names->avoided->taken, key));
}

const char *names_claim(Names *names, Arena *arena, const char *wanted, const char *fallback) {
    const char *stem = as_name(arena, wanted);
    stem = *stem ? stem : fallback;
    const char *stem_key = folded(arena, stem);
    bool is_free = !is_taken(names, stem_key);
    take(names, arena, stem_key);
    if (is_free) {
        return stem;
    }
    int32_t *last = lookup_get(&names->taken, stem_key);
    for (;;) {
        *last = *last == 0 ? 2 : *last + 1;
        const char *key = arena_format(arena, "%s_%d", stem_key, *last);
        if (!is_taken(names, key)) {
            take(names, arena, key);
            return arena_format(arena, "%s_%d", stem, *last);
        }
    }
}
