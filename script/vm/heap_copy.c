#include "script/vm/heap_copy.h"

#include "engine/containers/memory.h"

// A copy has its original's count of references, since each of them is copied too.
static Object *copy_alone(HeapCopy *copy, const Object *object) {
    Object *twin = memory_copy(object, 1, object_bytes(object));
    if (object->references > 1 || object->kind == OBJECT_ROW) {
        pointer_map_add(&copy->copies, object, twin);
    }
    if (object->kind == OBJECT_ROW || object->kind == OBJECT_LIST_OF_OBJECTS) {
        ARRAY_PUSH(&copy->unfilled, twin);
    }
    return twin;
}

HeapCopy heap_copy_begin(Heap *heap, const Heap *from) {
    *heap = (Heap){.used_bytes = from->used_bytes, .collect_at_bytes = from->collect_at_bytes};
    HeapCopy copy = {heap};
    Row *previous = NULL;
    for (const Row *row = from->rows; row; row = row->next) {
        Row *twin = (Row *)copy_alone(&copy, &row->object);
        *(previous ? &previous->next : &heap->rows) = twin;
        twin->previous = previous;
        twin->next = NULL;
        previous = twin;
    }
    return copy;
}

Object *heap_copy_object(HeapCopy *copy, Object *object) {
    if (!object || object->is_constant) {
        object_retain(object);
        return object;
    }
    bool may_be_known = object->references > 1 || object->kind == OBJECT_ROW;
    Object *twin = may_be_known ? pointer_map_find(&copy->copies, object) : NULL;
    return twin ? twin : copy_alone(copy, object);
}

void heap_copy_end(HeapCopy *copy) {
    while (copy->unfilled.count > 0) {
        Object *object = copy->unfilled.items[--copy->unfilled.count];
        if (object->kind == OBJECT_ROW) {
            Row *row = (Row *)object;
            for (int32_t i = 0; i < row->layout->field_count; i++) {
                if (row->layout->field_is_object[i]) {
                    row->fields[i].object = heap_copy_object(copy, row->fields[i].object);
                }
            }
        } else {
            List *list = (List *)object;
            for (int32_t i = 0; i < list->count; i++) {
                list->items[i].object = heap_copy_object(copy, list->items[i].object);
            }
        }
    }
    ARRAY_FREE(&copy->unfilled);
    pointer_map_free(&copy->copies);
}
