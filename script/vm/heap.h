// Makes, changes and frees objects, within the limits of the language. A function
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
void *object_new(Heap *heap, ObjectKind kind, size_t bytes);
Text *text_new(Heap *heap, const char *bytes, size_t length);
List *list_new(Heap *heap, bool holds_objects, int64_t capacity);
Record *record_new(Heap *heap, const FieldLayout *layout, const Value *fields); // Retains them.
Row *row_new(Heap *heap, const FieldLayout *layout, int32_t index);
Row *row_copy(Heap *heap, const Row *row);

// Gives `place` its own copy of its list, record or dictionary, if that is shared.
bool object_unshare(Heap *heap, Value *place);

// These change the text or list at `place`, after doing the same.
bool text_append(Heap *heap, Value *place, const char *bytes, size_t length);
bool list_push(Heap *heap, Value *place, Value item); // Retains an item that is an object.

// For a new list that has room. Retains an item that is an object.
static inline void list_add(List *list, Value item) {
    if (list->object.kind == OBJECT_LIST_OF_OBJECTS) {
        object_retain(item.object);
    }
    list->items[list->count++] = item;
}

// Calls `visit` with the place of each object that this one holds.
typedef void HeldVisitor(void *context, Value *place);

static inline void visit_fields(const FieldLayout *layout, Value *fields, HeldVisitor *visit,
                                void *context) {
    for (int32_t i = 0; i < layout->field_count; i++) {
        if (layout->field_is_object[i] && fields[i].object) {
            visit(context, &fields[i]);
        }
    }
}

static inline void visit_held(Object *object, HeldVisitor *visit, void *context) {
    Value value = {.object = object};
    if (object->kind == OBJECT_ROW) {
        visit_fields(value.row->layout, value.row->fields, visit, context);
    } else if (object->kind == OBJECT_RECORD) {
        visit_fields(value.record->layout, value.record->fields, visit, context);
    }
    for (int32_t i = 0; object->kind == OBJECT_LIST_OF_OBJECTS && i < value.list->count; i++) {
        if (value.list->items[i].object) {
            visit(context, &value.list->items[i]);
        }
    }
    for (int32_t i = 0; object->kind == OBJECT_DICT && i < value.dict->used; i++) {
        DictEntry *entry = &value.dict->entries[i];
        if (value.dict->key_kind != KEY_IS_INT && entry->key.object) {
            visit(context, &entry->key);
        }
        if (value.dict->holds_objects && entry->item.object) {
            visit(context, &entry->item);
        }
    }
}
