// A table from addresses to addresses, for copying or visiting each thing once.
#pragma once

#include <stddef.h>

typedef struct {
    const void *key;
    void *value;
} PointerPair;

// A zeroed PointerMap is empty.
typedef struct {
    PointerPair *pairs;
    size_t count;
    size_t capacity; // A power of two, or 0.
} PointerMap;

// NULL if the key has not been added.
void *pointer_map_find(const PointerMap *map, const void *key);

// The key must be new, and not NULL.
void pointer_map_add(PointerMap *map, const void *key, void *value);

void pointer_map_free(PointerMap *map);
