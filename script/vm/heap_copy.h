// Copies values into an empty heap, and keeps what was shared shared.
#pragma once

#include "engine/containers/pointer_map.h"
#include "script/vm/heap.h"

typedef struct {
    Heap *heap;
    PointerMap copies;        // Of the objects that have several references.
    ARRAY(Object *) unfilled; // Copies whose items or fields are still the originals'.
} HeapCopy;

// Copies every row of `from`, and its count of the bytes in use.
HeapCopy heap_copy_begin(Heap *heap, const Heap *from);

// Call this once for each reference from outside the heap. Takes NULL too.
Object *heap_copy_object(HeapCopy *copy, Object *object);

void heap_copy_end(HeapCopy *copy);
