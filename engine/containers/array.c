#include "engine/containers/array.h"

#include "engine/containers/memory.h"

#include <assert.h>
#include <string.h>

enum { FIRST_CAPACITY = 4 };

void *array_grow(Arena *arena, void *items, int32_t wanted, int32_t *capacity, size_t item_bytes) {
    assert(wanted > *capacity && *capacity <= INT32_MAX / 2);
    size_t old_bytes = (size_t)*capacity * item_bytes;
    int32_t doubled = *capacity > 0 ? *capacity * 2 : FIRST_CAPACITY;
    *capacity = wanted > doubled ? wanted : doubled;

    if (!arena) {
        return memory_resize(items, (size_t)*capacity, item_bytes);
    }
    void *grown = arena_new(arena, (size_t)*capacity, item_bytes);
    if (old_bytes > 0) {
        memcpy(grown, items, old_bytes);
    }
    return grown;
}

void array_remove(void *items, int32_t *count, int32_t index, size_t item_bytes) {
    assert(index >= 0 && index < *count);
    char *gap = (char *)items + (size_t)index * item_bytes;
    *count -= 1;
    memmove(gap, gap + item_bytes, (size_t)(*count - index) * item_bytes);
}
