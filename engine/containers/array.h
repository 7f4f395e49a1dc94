// Growable arrays of any type. A zeroed one is empty. Growth moves the items, so keep indexes, not
// pointers, across a push. The macros evaluate `array` more than once.
#pragma once

#include "engine/containers/arena.h"
#include "engine/containers/memory.h"

#include <stdint.h>
#include <stdlib.h>

#define ARRAY(Type)       \
    struct {              \
        Type *items;      \
        int32_t count;    \
        int32_t capacity; \
    }

// Makes room for `wanted` items, in `arena` or, if that is NULL, on the heap.
#define ARRAY_RESERVE_IN(arena, array, wanted)                                             \
    ((wanted) > (array)->capacity                                                          \
         ? (void)((array)->items = array_grow((arena), (array)->items, (wanted),           \
                                              &(array)->capacity, sizeof *(array)->items)) \
         : (void)0)

// Appends an item. The item must not read the array's `count`.
#define ARRAY_PUSH_IN(arena, array, ...)                     \
    (ARRAY_RESERVE_IN((arena), (array), (array)->count + 1), \
     (void)((array)->items[(array)->count++] = (__VA_ARGS__)))

#define ARRAY_RESERVE(array, wanted) ARRAY_RESERVE_IN(NULL, array, wanted)
#define ARRAY_PUSH(array, ...) ARRAY_PUSH_IN(NULL, array, __VA_ARGS__)

#define ARRAY_LAST(array) ((array)->items[(array)->count - 1])

// Removes one item, and keeps the order of the rest.
#define ARRAY_REMOVE(array, index) \
    array_remove((array)->items, &(array)->count, (index), sizeof *(array)->items)

// For arrays on the heap only.
#define ARRAY_FREE(array) \
    (free((array)->items), (array)->items = NULL, (void)((array)->count = (array)->capacity = 0))

// Empties an array, and frees nothing: for one whose items belong to another.
#define ARRAY_FORGET(array) ((array)->items = NULL, (void)((array)->count = (array)->capacity = 0))

// Makes `array` a copy of `from` on the heap. It takes no notice of what `array` held.
#define ARRAY_COPY(array, from)                                                             \
    ((array)->items = (from)->count > 0 ? memory_copy((from)->items, (size_t)(from)->count, \
                                                      sizeof *(from)->items)                \
                                        : NULL,                                             \
     (void)((array)->count = (array)->capacity = (from)->count))

void *array_grow(Arena *arena, void *items, int32_t wanted, int32_t *capacity, size_t item_bytes);
void array_remove(void *items, int32_t *count, int32_t index, size_t item_bytes);
