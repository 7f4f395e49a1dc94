// Dictionaries: hash tables that keep their entries in the order in which they were added. A
// function that returns NULL or false has changed nothing, as in heap.h.
#pragma once

#include "script/vm/heap.h"

#include <string.h>

enum { NO_ENTRY = -1, REMOVED_ENTRY = -2 };

Dict *dict_new(Heap *heap, KeyKind key_kind, bool holds_objects, int64_t capacity);
size_t dict_bytes(int64_t capacity);

// Gives `place` its own copy of the dictionary if that is shared, with room for `more` entries.
bool dict_reserve(Heap *heap, Value *place, int32_t more);

// Needs room, and a key that the dictionary lacks. Retains the key and the item.
DictEntry *dict_add(Dict *dict, Value key, Value item);

// Releases the entry's key. Its item becomes the caller's.
void dict_remove(Heap *heap, Dict *dict, DictEntry *entry);

// Closes the gaps that removals have left, so that the first `count` entries are all of them. No
// script can tell, so a shared dictionary may be packed too.
void dict_pack(Dict *dict);

// After the keys have been replaced by equal ones at other addresses.
void dict_rehash(Dict *dict);

uint32_t text_work_out_hash(Text *text);

static inline uint32_t key_hash(const Dict *dict, Value key) {
    if (dict->key_kind == KEY_IS_TEXT) {
        return key.text->hash ? key.text->hash : text_work_out_hash(key.text);
    }
    uint64_t bits = dict->key_kind == KEY_IS_ROW ? (uintptr_t)key.row : (uint64_t)key.integer;
    return (uint32_t)((bits ^ bits >> 32) * UINT64_C(0x9e3779b97f4a7c15) >> 32);
}

static inline bool keys_equal(const Dict *dict, Value a, Value b) {
    if (dict->key_kind == KEY_IS_INT) {
        return a.integer == b.integer;
    }
    return a.object == b.object ||
           (dict->key_kind == KEY_IS_TEXT && a.text->length == b.text->length &&
            memcmp(a.text->bytes, b.text->bytes, a.text->length) == 0);
}

// The first entry of the chain for that hash. The buckets stand after the entries.
static inline int32_t *dict_bucket(Dict *dict, uint32_t hash) {
    return (int32_t *)(dict->entries + dict->capacity) + (hash & (uint32_t)(dict->capacity - 1));
}

// NULL if there is none.
static inline DictEntry *dict_find(Dict *dict, Value key) {
    uint32_t hash = key_hash(dict, key);
    for (int32_t i = *dict_bucket(dict, hash); i != NO_ENTRY; i = dict->entries[i].next) {
        if (dict->entries[i].hash == hash && keys_equal(dict, dict->entries[i].key, key)) {
            return &dict->entries[i];
        }
    }
    return NULL;
}
