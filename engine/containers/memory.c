#include "engine/containers/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

void *memory_new(size_t count, size_t item_bytes) {
    void *block = calloc(count > 0 ? count : 1, item_bytes > 0 ? item_bytes : 1);
    if (!block) {
        abort();
    }
    return block;
}

void *memory_resize(void *block, size_t count, size_t item_bytes) {
    if (item_bytes > 0 && count > SIZE_MAX / item_bytes) {
        abort();
    }
    size_t bytes = count * item_bytes;
    void *resized = realloc(block, bytes > 0 ? bytes : 1);
    if (!resized) {
        abort();
    }
    return resized;
}

char *memory_copy_text(const char *text) {
    size_t bytes = strlen(text) + 1;
    return memcpy(memory_new(bytes, 1), text, bytes);
}

void *memory_copy(const void *items, size_t count, size_t item_bytes) {
    return items ? memcpy(memory_resize(NULL, count, item_bytes), items, count * item_bytes) : NULL;
}
