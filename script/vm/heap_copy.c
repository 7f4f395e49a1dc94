#include "script/vm/heap_copy.h"

#include "engine/containers/memory.h"
#include "script/vm/dict.h"

// A copy has its original's count of references, since each of them is copied too.
static Object *copy_alone(HeapCopy *copy, const Object *object) {
    Object *twin = memory_copy(object, 1, object_bytes(object));
    if (object->references > 1 || object->kind == OBJECT_ROW) {
        pointer_map_add(&copy->copies, object, twin);
    }
    if (object->kind != OBJECT_TEXT && object->kind != OBJECT_LIST) {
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

static void copy_held(void *copy, Value *place) {
    place->object = heap_copy_object(copy, place->object);
}

void heap_copy_end(HeapCopy *copy) {
    while (copy->unfilled.count > 0) {
        Value value = {.object = copy->unfilled.items[--copy->unfilled.count]};
        visit_held(value.object, copy_held, copy);
        if (value.object->kind == OBJECT_DICT && value.dict->key_kind == KEY_IS_ROW) {
            dict_rehash(value.dict);
        }
    }
    ARRAY_FREE(&copy->unfilled);
    pointer_map_free(&copy->copies);
}
