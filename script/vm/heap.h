// Makes, changes and frees texts, lists and rows, within the limits of the language. A function
// that returns NULL or false has changed nothing, and has put the reason in `refusal`.
#pragma once

#include "engine/containers/array.h"
#include "script/vm/value.h"

#include <stddef.h>

enum {
    TEXT_MAX_BYTES = 16 * 1024 * 1024,
    LIST_MAX_ITEMS = 16 * 1000 * 1000,
    STATE_MAX_BYTES = 512 * 1024 * 1024,
};

// A zeroed Heap is empty.
typedef struct {
    size_t used_bytes;       // By objects, and by whatever else heap_claim() was asked for.
    size_t copied_bytes;     // What the running script has copied, and not yet paid for as work.
    size_t collect_at_bytes; // Once this much is used, the next row_copy() collects first.
    const char *refusal;
    Row *rows;
    ARRAY(Object *) pending; // Still to be visited by heap_destroy() or heap_collect().
} Heap;

// Every object that is held from outside the heap must have been released.
void heap_free(Heap *heap);

// Frees the rows that only other such rows hold, which counting alone never would. Anything that
// claims memory may do this, so a borrowed object must always be reachable from an owned one.
void heap_collect(Heap *heap);

// Counts other state toward STATE_MAX_BYTES.
bool heap_claim(Heap *heap, size_t bytes);
void heap_unclaim(Heap *heap, size_t bytes);

// What the object alone counts for in `used_bytes`.
size_t object_bytes(const Object *object);

void heap_destroy(Heap *heap, Object *object);

// Takes NULL too.
static inline void heap_release(Heap *heap, Object *object) {
    if (object && --object->references == 0) {
        heap_destroy(heap, object);
    }
}

// New objects have one reference, which is the caller's.
Text *text_new(Heap *heap, const char *bytes, size_t length);
List *list_new(Heap *heap, bool holds_objects, int64_t capacity);
Row *row_new(Heap *heap, const RowLayout *layout, int32_t index);
Row *row_copy(Heap *heap, const Row *row);

// These change the text or list at `place`, after giving `place` its own copy if it is shared.
bool text_append(Heap *heap, Value *place, const char *bytes, size_t length);
bool list_unshare(Heap *heap, Value *place);
bool list_push(Heap *heap, Value *place, Value item); // Retains an item that is an object.
