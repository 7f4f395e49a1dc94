#include "script/vm/dict.h"

#include "engine/containers/name_table.h"
#include "engine/text/reason.h"

size_t dict_bytes(int64_t capacity) {
    return sizeof(Dict) + (size_t)capacity * (sizeof(DictEntry) + sizeof(int32_t));
}

uint32_t text_work_out_hash(Text *text) {
    uint64_t hash = hash_bytes(HASH_START, text->bytes, text->length);
    text->hash = (uint32_t)(hash ^ hash >> 32) | UINT32_C(1) << 31;
    return text->hash;
}

static void link_entry(Dict *dict, int32_t index) {
    int32_t *bucket = dict_bucket(dict, dict->entries[index].hash);
    dict->entries[index].next = *bucket;
    *bucket = index;
}

// Fills `dict` with the entries of `from`, which may be the same dictionary. Retains nothing.
static void take_entries(Dict *dict, const Dict *from) {
    int32_t used = from->used;
    memset(dict_bucket(dict, 0), 0xff, (size_t)dict->capacity * sizeof(int32_t));
    dict->used = 0;
    for (int32_t i = 0; i < used; i++) {
        if (from->entries[i].next != REMOVED_ENTRY) {
            dict->entries[dict->used] = from->entries[i];
            link_entry(dict, dict->used++);
        }
    }
    dict->count = dict->used;
}

Dict *dict_new(Heap *heap, KeyKind key_kind, bool holds_objects, int64_t capacity) {
    if (capacity > LIST_MAX_ITEMS) {
        heap->refusal = reason_tr("this dictionary would pass the limit of 16 million items");
        return NULL;
    }
    int32_t rounded = 1;
    while (rounded < capacity) {
        rounded *= 2;
    }
    Dict *dict = object_new(heap, OBJECT_DICT, dict_bytes(rounded));
    if (dict) {
        *dict = (Dict){dict->object, .capacity = rounded, .key_kind = (uint8_t)key_kind,
                       .holds_objects = holds_objects};
        take_entries(dict, dict);
    }
    return dict;
}

static void retain_entry(const Dict *dict, const DictEntry *entry) {
    if (dict->key_kind != KEY_IS_INT) {
        object_retain(entry->key.object);
    }
    if (dict->holds_objects) {
        object_retain(entry->item.object);
    }
}

bool dict_reserve(Heap *heap, Value *place, int32_t more) {
    Dict *old = place->dict;
    bool is_shared = old->object.references > 1;
    int64_t count = old->count + more;
    if (!is_shared && old->used + more <= old->capacity && count <= LIST_MAX_ITEMS) {
        return true;
    }

    // Half as much again, so that adding and removing in turn does not copy it each time.
    int64_t roomy = more > 0 ? int_clamp(count * 3 / 2, 4, LIST_MAX_ITEMS) : count;
    Dict *dict = dict_new(heap, old->key_kind, old->holds_objects, int_max(roomy, count));
    if (!dict) {
        return false;
    }
    take_entries(dict, old);
    for (int32_t i = 0; is_shared && i < dict->count; i++) {
        retain_entry(dict, &dict->entries[i]);
    }
    if (!is_shared) {
        old->used = 0; // What it held has moved.
    }
    heap->copied_bytes += (size_t)dict->count * sizeof(DictEntry);
    place->dict = dict;
    heap_release(heap, &old->object);
    return true;
}

DictEntry *dict_add(Dict *dict, Value key, Value item) {
    DictEntry *entry = &dict->entries[dict->used];
    *entry = (DictEntry){key, item, key_hash(dict, key)};
    retain_entry(dict, entry);
    link_entry(dict, dict->used++);
    dict->count++;
    return entry;
}

void dict_remove(Heap *heap, Dict *dict, DictEntry *entry) {
    int32_t *link = dict_bucket(dict, entry->hash);
    while (&dict->entries[*link] != entry) {
        link = &dict->entries[*link].next;
    }
    *link = entry->next;
    Value key = entry->key;
    *entry = (DictEntry){.next = REMOVED_ENTRY};
    dict->count--;
    if (dict->key_kind != KEY_IS_INT) {
        heap_release(heap, key.object);
    }
}

void dict_pack(Dict *dict) {
    if (dict->used > dict->count) {
        take_entries(dict, dict);
    }
}

void dict_rehash(Dict *dict) {
    dict_pack(dict);
    for (int32_t i = 0; i < dict->count; i++) {
        dict->entries[i].hash = key_hash(dict, dict->entries[i].key);
    }
    take_entries(dict, dict);
}
