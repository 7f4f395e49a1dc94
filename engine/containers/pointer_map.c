#include "engine/containers/pointer_map.h"

#include "engine/containers/memory.h"

#include <stdint.h>
#include <stdlib.h>

enum { FIRST_CAPACITY = 64 };

// The pair that has the key, or the free one where it belongs.
static PointerPair *pair_for(const PointerMap *map, const void *key) {
    size_t index = (size_t)((uintptr_t)key * UINT64_C(0x9e3779b97f4a7c15) >> 32);
    for (;; index++) {
        PointerPair *pair = &map->pairs[index & (map->capacity - 1)];
        if (!pair->key || pair->key == key) {
            return pair;
        }
    }
}

void *pointer_map_find(const PointerMap *map, const void *key) {
    return map->count > 0 ? pair_for(map, key)->value : NULL;
}

void pointer_map_add(PointerMap *map, const void *key, void *value) {
    if (map->count >= map->capacity / 2) {
        PointerMap old = *map;
        map->capacity = old.capacity > 0 ? old.capacity * 4 : FIRST_CAPACITY;
        map->pairs = memory_new(map->capacity, sizeof(PointerPair));
        for (size_t i = 0; i < old.capacity; i++) {
            if (old.pairs[i].key) {
                *pair_for(map, old.pairs[i].key) = old.pairs[i];
            }
        }
        free(old.pairs);
    }
    *pair_for(map, key) = (PointerPair){key, value};
    map->count++;
}

void pointer_map_free(PointerMap *map) {
    free(map->pairs);
    *map = (PointerMap){0};
}
