#include "engine/containers/name_table.h"

#include <string.h>

enum { FIRST_BUCKET_COUNT = 8 };

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t length) {
    const unsigned char *byte = bytes;
    for (size_t i = 0; i < length; i++) {
        hash = (hash ^ byte[i]) * UINT64_C(0x100000001b3);
    }
    return hash;
}

// The bucket that holds `name`, or the free one where it belongs.
static int32_t *bucket_of(const NameTable *table, const char *name) {
    uint64_t hash = hash_bytes(HASH_START, name, strlen(name));
    uint32_t mask = (uint32_t)table->bucket_count - 1;
    uint32_t index = (uint32_t)(hash ^ (hash >> 32)) & mask;
    while (table->buckets[index] != 0 &&
           strcmp(table->names.items[table->buckets[index] - 1], name) != 0) {
        index = (index + 1) & mask;
    }
    return &table->buckets[index];
}

static void grow(NameTable *table, Arena *arena) {
    table->bucket_count = table->bucket_count > 0 ? table->bucket_count * 2 : FIRST_BUCKET_COUNT;
    table->buckets = ARENA_NEW(arena, int32_t, (size_t)table->bucket_count);
    for (int32_t i = 0; i < table->names.count; i++) {
        *bucket_of(table, table->names.items[i]) = i + 1;
    }
}

int32_t name_table_find(const NameTable *table, const char *name) {
    return table->bucket_count > 0 ? *bucket_of(table, name) - 1 : NOT_FOUND;
}

int32_t name_table_add(NameTable *table, Arena *arena, const char *name) {
    if (table->names.count >= table->bucket_count / 2) {
        grow(table, arena);
    }
    int32_t *bucket = bucket_of(table, name);
    if (*bucket == 0) {
        ARRAY_PUSH_IN(arena, &table->names, name);
        *bucket = table->names.count;
    }
    return *bucket - 1;
}

int32_t word_find(const char *const *words, const char *word) {
    for (int32_t i = 0; words[i]; i++) {
        if (strcmp(words[i], word) == 0) {
            return i;
        }
    }
    return NOT_FOUND;
}
