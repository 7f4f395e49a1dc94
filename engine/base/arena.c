#include "engine/base/arena.h"

#include "engine/base/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK_BYTES = 64 * 1024, ALIGNMENT_BYTES = 8 };

struct ArenaBlock {
    ArenaBlock *previous;
    _Alignas(ALIGNMENT_BYTES) char bytes[];
};

static char *add_block(Arena *arena, size_t bytes) {
    ArenaBlock *block = memory_new(1, sizeof(ArenaBlock) + bytes);
    block->previous = arena->blocks;
    arena->blocks = block;
    return block->bytes;
}

void *arena_new(Arena *arena, size_t count, size_t item_bytes) {
    if (item_bytes > 0 && count > (SIZE_MAX - BLOCK_BYTES) / item_bytes) {
        abort();
    }
    size_t bytes = (count * item_bytes + ALIGNMENT_BYTES - 1) & ~(size_t)(ALIGNMENT_BYTES - 1);

    // A large request gets a block to itself, so that the rest of the current one is not wasted.
    if (bytes > BLOCK_BYTES / 4) {
        return add_block(arena, bytes);
    }
    if (!arena->next || bytes > arena->free_bytes) {
        arena->next = add_block(arena, BLOCK_BYTES);
        arena->free_bytes = BLOCK_BYTES;
    }
    char *items = arena->next;
    arena->next += bytes;
    arena->free_bytes -= bytes;
    return items;
}

void *arena_copy(Arena *arena, const void *items, size_t count, size_t item_bytes) {
    void *copy = arena_new(arena, count, item_bytes);
    if (count > 0) {
        memcpy(copy, items, count * item_bytes);
    }
    return copy;
}

char *arena_text(Arena *arena, const char *text) {
    return arena_slice(arena, text, strlen(text));
}

char *arena_slice(Arena *arena, const char *bytes, size_t length) {
    char *text = arena_new(arena, length + 1, 1);
    if (length > 0) {
        memcpy(text, bytes, length);
    }
    return text;
}

char *arena_format(Arena *arena, const char *format, ...) {
    Buffer buffer = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&buffer, format, arguments);
    va_end(arguments);

    char *text = arena_slice(arena, buffer.bytes, buffer.length);
    buffer_free(&buffer);
    return text;
}

void arena_free(Arena *arena) {
    while (arena->blocks) {
        ArenaBlock *previous = arena->blocks->previous;
        free(arena->blocks);
        arena->blocks = previous;
    }
    *arena = (Arena){0};
}
