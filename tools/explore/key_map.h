// A table from 64-bit hashes to numbers. Keys may be made of addresses, so nothing walks through
// it: the order would differ from run to run.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t key;
    int64_t value;
} KeyPair;

// A zeroed KeyMap is empty.
typedef struct {
    KeyPair *pairs;
    size_t count;
    size_t capacity; // A power of two, or 0.
} KeyMap;

// A hash of a hash and one more number.
static inline uint64_t key_with(uint64_t key, uint64_t more) {
    uint64_t mixed = (key ^ key >> 29) * UINT64_C(0xbf58476d1ce4e5b9) + more;
    mixed = (mixed ^ mixed >> 32) * UINT64_C(0x94d049bb133111eb) + UINT64_C(0x9e3779b97f4a7c15);
    return mixed ^ mixed >> 31;
}

#define KEY_OF(...) \
    key_of((const uint64_t[]){__VA_ARGS__}, sizeof((uint64_t[]){__VA_ARGS__}) / sizeof(uint64_t))

static inline uint64_t key_of(const uint64_t *parts, size_t count) {
    uint64_t key = count;
    for (size_t i = 0; i < count; i++) {
        key = key_with(key, parts[i]);
    }
    return key;
}

// The key's value, or `fallback`.
int64_t key_map_get(const KeyMap *map, uint64_t key, int64_t fallback);
bool key_map_has(const KeyMap *map, uint64_t key);

// Returns whether the key is new.
bool key_map_set(KeyMap *map, uint64_t key, int64_t value);

void key_map_free(KeyMap *map);
