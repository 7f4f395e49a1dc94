// Names numbered from 0 in the order in which they were added, found in constant time.
#pragma once

#include "engine/containers/array.h"

#include <stdint.h>

enum { NOT_FOUND = -1 };

// A zeroed NameTable is empty. Its memory is the arena's.
typedef struct {
    ARRAY(const char *) names;
    int32_t *buckets; // Each is a name's number plus one, or 0 if free.
    int32_t bucket_count;
} NameTable;

// Returns the name's number, or NOT_FOUND.
int32_t name_table_find(const NameTable *table, const char *name);

// Returns the name's number, adding it if it is new. `name` is not copied: it must outlive `table`.
int32_t name_table_add(NameTable *table, Arena *arena, const char *name);

// The position of `word` in a list that ends with NULL, or NOT_FOUND.
int32_t word_find(const char *const *words, const char *word);

// 64-bit FNV-1a. Start from HASH_START, or from an earlier result to go on. Stored in saves, so it
// can never change.
#define HASH_START UINT64_C(0xcbf29ce484222325)
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t length);
