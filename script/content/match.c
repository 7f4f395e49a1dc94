#include "script/content/match.h"

enum { KEY_BYTES = 11 };

// Spells an int with seven of its bits in each byte, so that the table of names can hold it.
static const char *key_of(int64_t value, char key[KEY_BYTES]) {
    int length = 0;
    for (uint64_t bits = (uint64_t)value; bits != 0; bits >>= 7) {
        key[length++] = (char)(bits | 0x80);
    }
    key[length] = '\0';
    return key;
}

int32_t match_add_text(MatchTable *table, Arena *arena, const char *text) {
    return name_table_add(table, arena, arena_text(arena, text));
}

int32_t match_add_int(MatchTable *table, Arena *arena, int64_t value) {
    char key[KEY_BYTES];
    return match_add_text(table, arena, key_of(value, key));
}

int32_t match_find_text(const MatchTable *table, const char *text) {
    return name_table_find(table, text);
}

int32_t match_find_int(const MatchTable *table, int64_t value) {
    char key[KEY_BYTES];
    return match_find_text(table, key_of(value, key));
}

int64_t match_int_of(const MatchTable *table, int32_t number) {
    uint64_t bits = 0;
    const char *key = table->names.items[number];
    for (int i = 0; key[i] != '\0'; i++) {
        bits |= (uint64_t)(key[i] & 0x7f) << (7 * i);
    }
    return (int64_t)bits;
}
