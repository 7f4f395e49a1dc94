#include "script/vm/heap.h"

#include "engine/containers/memory.h"
#include "engine/text/reason.h"

#include "script/vm/dict.h"

#include <assert.h>
#include <string.h>

enum { SHORTEST_GROWN_TEXT_BYTES = 47, SHORTEST_GROWN_LIST = 4 };

// A collection looks at every row, so it must buy at least this much room to be worth its time.
enum { LEAST_ROOM_BYTES = 1024 * 1024, LEAST_ROOM_AT_LIMIT_BYTES = STATE_MAX_BYTES / 64 };

static size_t text_bytes(size_t capacity) {
    return sizeof(Text) + capacity + 1;
}

static size_t list_bytes(int64_t capacity) {
    return sizeof(List) + (size_t)capacity * sizeof(Value);
}

static size_t record_bytes(const FieldLayout *layout) {
    return sizeof(Record) + (size_t)layout->field_count * sizeof(Value);
}

static size_t row_bytes(const FieldLayout *layout) {
    return sizeof(Row) + (size_t)layout->field_count * sizeof(Value);
}

static bool make_room(Heap *heap, size_t bytes) {
    heap_collect(heap);
    return heap->used_bytes + bytes <= STATE_MAX_BYTES - LEAST_ROOM_AT_LIMIT_BYTES;
}

bool heap_claim(Heap *heap, size_t bytes) {
    if (heap->used_bytes + bytes > STATE_MAX_BYTES && !make_room(heap, bytes)) {
        heap->refusal = reason_tr("the game's state would pass its limit of 512 MiB");
        return false;
    }
    heap->used_bytes += bytes;
    return true;
}

void heap_unclaim(Heap *heap, size_t bytes) {
    assert(bytes <= heap->used_bytes);
    heap->used_bytes -= bytes;
}

void *object_new(Heap *heap, ObjectKind kind, size_t bytes) {
    if (!heap_claim(heap, bytes)) {
        return NULL;
    }
    Object *object = memory_resize(NULL, bytes, 1);
    *object = (Object){.references = 1, .kind = (uint8_t)kind};
    return object;
}

size_t object_bytes(const Object *object) {
    switch ((ObjectKind)object->kind) {
    case OBJECT_TEXT:
        return text_bytes(((const Text *)object)->capacity);
    case OBJECT_RECORD:
        return record_bytes(((const Record *)object)->layout);
    case OBJECT_DICT:
        return dict_bytes(((const Dict *)object)->capacity);
    case OBJECT_ROW:
        return row_bytes(((const Row *)object)->layout);
    default:
        return list_bytes(((const List *)object)->capacity);
    }
}

// Frees the object alone, and not what it holds.
static inline void object_free(Heap *heap, Object *object) {
    if (object->kind == OBJECT_ROW) {
        Row *row = (Row *)object;
        *(row->previous ? &row->previous->next : &heap->rows) = row->next;
        if (row->next) {
            row->next->previous = row->previous;
        }
    }
    heap_unclaim(heap, object_bytes(object));
    free(object);
}

static void release_later(void *context, Value *place) {
    Heap *heap = context;
    Object *object = place->object;
    if (--object->references == 0) {
        ARRAY_PUSH(&heap->pending, object);
    }
}

// Works through a list, not by recursion: a script can chain a million rows together.
void heap_destroy(Heap *heap, Object *object) {
    while (object) {
        visit_held(object, release_later, heap);
        object_free(heap, object);
        object = heap->pending.count > 0 ? heap->pending.items[--heap->pending.count] : NULL;
    }
}

static void discount(void *context, Value *place) {
    Heap *heap = context;
    Object *object = place->object;
    if (--object->references == 0 && object->kind != OBJECT_ROW) {
        ARRAY_PUSH(&heap->pending, object);
    }
}

static void recount(void *context, Value *place) {
    Heap *heap = context;
    Object *object = place->object;
    if (object->references++ == 0) {
        ARRAY_PUSH(&heap->pending, object);
    }
}

// Every ring passes through a row, since all else is a value. So this takes away the references
// that rows hold, directly or through values that nothing else holds. A row that still has one is
// held from outside, and all that it leads to gets its references back. The rest is freed.
void heap_collect(Heap *heap) {
    for (Row *row = heap->rows; row; row = row->next) {
        ARRAY_PUSH(&heap->pending, &row->object);
    }
    for (int32_t i = 0; i < heap->pending.count; i++) {
        visit_held(heap->pending.items[i], discount, heap);
    }
    int32_t suspect_count = heap->pending.count;

    for (Row *row = heap->rows; row; row = row->next) {
        if (row->object.references > 0) {
            ARRAY_PUSH(&heap->pending, &row->object);
        }
    }
    while (heap->pending.count > suspect_count) {
        visit_held(heap->pending.items[--heap->pending.count], recount, heap);
    }

    for (int32_t i = 0; i < suspect_count; i++) {
        if (heap->pending.items[i]->references == 0) {
            object_free(heap, heap->pending.items[i]);
        }
    }
    ARRAY_FREE(&heap->pending);
    heap->collect_at_bytes = heap->used_bytes * 2 + LEAST_ROOM_BYTES;
}

void heap_free(Heap *heap) {
    heap_collect(heap);
    assert(heap->used_bytes == 0);
    *heap = (Heap){0};
}

static bool text_fits(Heap *heap, size_t length) {
    if (length > TEXT_MAX_BYTES) {
        heap->refusal = reason_tr("this text would pass the limit of 16 MiB");
        return false;
    }
    return true;
}

static Text *text_with_room(Heap *heap, const char *bytes, size_t length, size_t capacity) {
    Text *text = object_new(heap, OBJECT_TEXT, text_bytes(capacity));
    if (text) {
        text->length = (uint32_t)length;
        text->capacity = (uint32_t)capacity;
        text->hash = 0;
        memcpy(text->bytes, bytes, length);
        text->bytes[length] = '\0';
        heap->copied_bytes += length;
    }
    return text;
}

Text *text_new(Heap *heap, const char *bytes, size_t length) {
    return text_fits(heap, length) ? text_with_room(heap, bytes, length, length) : NULL;
}

bool text_append(Heap *heap, Value *place, const char *bytes, size_t length) {
    Text *old = place->text;
    Text *text = old;
    size_t joined = old->length + length;
    if (!text_fits(heap, joined)) {
        return false;
    }
    if (old->object.references > 1 || joined > old->capacity) {
        int64_t roomy =
            int_clamp((int64_t)joined * 3 / 2, SHORTEST_GROWN_TEXT_BYTES, TEXT_MAX_BYTES);
        text = text_with_room(heap, old->bytes, old->length, (size_t)roomy);
        if (!text) {
            return false;
        }
    }
    memcpy(text->bytes + text->length, bytes, length);
    text->bytes[joined] = '\0';
    text->length = (uint32_t)joined;
    text->hash = 0;
    heap->copied_bytes += length;

    // Last of all, since `bytes` may be the old text's own.
    if (text != old) {
        place->text = text;
        heap_release(heap, &old->object);
    }
    return true;
}

List *list_new(Heap *heap, bool holds_objects, int64_t capacity) {
    if (capacity > LIST_MAX_ITEMS) {
        heap->refusal = reason_tr("this list would pass the limit of 16 million items");
        return NULL;
    }
    ObjectKind kind = holds_objects ? OBJECT_LIST_OF_OBJECTS : OBJECT_LIST;
    List *list = object_new(heap, kind, list_bytes(capacity));
    if (list) {
        list->count = 0;
        list->capacity = (int32_t)capacity;
    }
    return list;
}

static bool list_replace_with_copy(Heap *heap, Value *place, int64_t capacity) {
    List *old = place->list;
    bool holds_objects = old->object.kind == OBJECT_LIST_OF_OBJECTS;
    List *list = list_new(heap, holds_objects, capacity);
    if (!list) {
        return false;
    }
    list->count = old->count;
    memcpy(list->items, old->items, (size_t)old->count * sizeof(Value));
    for (int32_t i = 0; holds_objects && i < list->count; i++) {
        object_retain(list->items[i].object);
    }
    heap->copied_bytes += (size_t)old->count * sizeof(Value);
    place->list = list;
    heap_release(heap, &old->object);
    return true;
}

static void retain_held(void *context, Value *place) {
    (void)context;
    object_retain(place->object);
}

Record *record_new(Heap *heap, const FieldLayout *layout, const Value *fields) {
    Record *record = object_new(heap, OBJECT_RECORD, record_bytes(layout));
    if (record) {
        record->layout = layout;
        for (int32_t i = 0; i < layout->field_count; i++) {
            record->fields[i] = fields[i];
        }
        visit_fields(layout, record->fields, retain_held, NULL);
        heap->copied_bytes += record_bytes(layout);
    }
    return record;
}

bool object_unshare(Heap *heap, Value *place) {
    Value old = *place;
    if (old.object->references == 1) {
        return true;
    }
    if (old.object->kind == OBJECT_DICT) {
        return dict_reserve(heap, place, 0);
    }
    if (old.object->kind != OBJECT_RECORD) {
        return list_replace_with_copy(heap, place, old.list->count);
    }
    Record *record = record_new(heap, old.record->layout, old.record->fields);
    if (record) {
        place->record = record;
        heap_release(heap, old.object);
    }
    return record != NULL;
}

bool list_push(Heap *heap, Value *place, Value item) {
    int64_t count = place->list->count;
    if (place->list->object.references > 1 || count == place->list->capacity) {
        int64_t roomy = int_clamp(count * 2, SHORTEST_GROWN_LIST, LIST_MAX_ITEMS);
        if (!list_replace_with_copy(heap, place, int_max(roomy, count + 1))) {
            return false;
        }
    }
    list_add(place->list, item);
    return true;
}

Row *row_new(Heap *heap, const FieldLayout *layout, int32_t index) {
    Row *row = object_new(heap, OBJECT_ROW, row_bytes(layout));
    if (!row) {
        return NULL;
    }
    *row = (Row){.object = row->object, .layout = layout, .index = index, .next = heap->rows};
    memset(row->fields, 0, (size_t)layout->field_count * sizeof(Value));
    if (heap->rows) {
        heap->rows->previous = row;
    }
    heap->rows = row;
    return row;
}

Row *row_copy(Heap *heap, const Row *row) {
    if (heap->used_bytes >= heap->collect_at_bytes) {
        heap_collect(heap);
    }
    Row *copy = row_new(heap, row->layout, row->index);
    if (!copy) {
        return NULL;
    }
    copy->is_copy = true;
    memcpy(copy->fields, row->fields, (size_t)row->layout->field_count * sizeof(Value));
    visit_held(&copy->object, retain_held, NULL);
    heap->copied_bytes += row_bytes(row->layout);
    return copy;
}
