#include "tools/explore/key_map.h"

#include "engine/containers/memory.h"

#include <stdlib.h>

// The pair that has the key, or that is free for it. A free pair's key is 0, so keys are kept odd.
static KeyPair *pair_for(const KeyMap *map, uint64_t key) {
    size_t at = (size_t)(key >> 1) & (map->capacity - 1);
    while (map->pairs[at].key != 0 && map->pairs[at].key != (key | 1)) {
        at = (at + 1) & (map->capacity - 1);
    }
    return &map->pairs[at];
}

bool key_map_has(const KeyMap *map, uint64_t key) {
    return map->count > 0 && pair_for(map, key)->key != 0;
}

int64_t key_map_get(const KeyMap *map, uint64_t key, int64_t fallback) {
    const KeyPair *pair = map->count > 0 ? pair_for(map, key) : NULL;
    return pair && pair->key != 0 ? pair->value : fallback;
}

static void grow(KeyMap *map) {
    KeyMap larger = {.count = map->count, .capacity = map->capacity > 0 ? map->capacity * 2 : 64};
    larger.pairs = memory_new(larger.capacity, sizeof(KeyPair));
    for (size_t i = 0; i < map->capacity; i++) {
        if (map->pairs[i].key != 0) {
            *pair_for(&larger, map->pairs[i].key) = map->pairs[i];
        }
    }
    free(map->pairs);
    *map = larger;
}

bool key_map_set(KeyMap *map, uint64_t key, int64_t value) {
    if (map->count >= map->capacity / 4 * 3) {
        grow(map);
    }
    KeyPair *pair = pair_for(map, key);
    bool is_new = pair->key == 0;
    map->count += is_new;
    *pair = (KeyPair){key | 1, value};
    return is_new;
}

void key_map_free(KeyMap *map) {
    free(map->pairs);
    *map = (KeyMap){0};
}
