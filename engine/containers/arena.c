#include "engine/containers/arena.h"

#include "engine/containers/memory.h"
#include "engine/containers/virtual_memory.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum {
    ALIGNMENT_BYTES = 8,
    LEAST_BLOCK_BYTES = 2 * 1024,
    SMALL_BLOCK_BYTES = 64 * 1024,
    SMALL_ARENA_BYTES = 4 * 1024 * 1024, // An arena that outgrows this goes on in large blocks.
    LARGE_BLOCK_BYTES = 16 * 1024 * 1024,
};

struct ArenaBlock {
    ArenaBlock *previous;
    bool is_large;
    _Alignas(ALIGNMENT_BYTES) char bytes[];
};

static char *add_block(Arena *arena, ArenaBlock *block, size_t bytes) {
    block->previous = arena->blocks;
    arena->blocks = block;
    arena->block_count++;
    arena->held_bytes += bytes;
    return block->bytes;
}

static size_t small_block_bytes(const Arena *arena) {
    size_t grown_bytes = LEAST_BLOCK_BYTES + arena->held_bytes / 8;
    return arena->starts_small && grown_bytes < SMALL_BLOCK_BYTES ? grown_bytes : SMALL_BLOCK_BYTES;
}

static void refill(Arena *arena) {
    bool is_large = arena->held_bytes >= SMALL_ARENA_BYTES;
    size_t bytes = is_large ? LARGE_BLOCK_BYTES : small_block_bytes(arena);
    ArenaBlock *block = is_large ? virtual_memory_new(bytes) : memory_new(1, bytes);
    block->is_large = is_large;
    arena->next = add_block(arena, block, bytes);
    arena->free_bytes = bytes - sizeof(ArenaBlock);
}

void *arena_new(Arena *arena, size_t count, size_t item_bytes) {
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, item_bytes, &bytes) || bytes > SIZE_MAX / 2) {
        abort();
    }
    bytes = (bytes + ALIGNMENT_BYTES - 1) & ~(size_t)(ALIGNMENT_BYTES - 1);

    // A large request gets a block to itself, so that the rest of the current one is not wasted.
    if (bytes > LEAST_BLOCK_BYTES / 4 && bytes > small_block_bytes(arena) / 4) {
        return add_block(arena, memory_new(1, sizeof(ArenaBlock) + bytes), bytes);
    }
    if (!arena->next || bytes > arena->free_bytes) {
        refill(arena);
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

void arena_reuse(Arena *arena) {
    if (!arena->next || arena->block_count > 1) {
        arena_free(arena);
        return;
    }
    size_t used_bytes = (size_t)(arena->next - arena->blocks->bytes);
    arena->next = memset(arena->blocks->bytes, 0, used_bytes);
    arena->free_bytes += used_bytes;
}

void arena_free(Arena *arena) {
    while (arena->blocks) {
        ArenaBlock *block = arena->blocks;
        arena->blocks = block->previous;
        if (block->is_large) {
            virtual_memory_free(block, LARGE_BLOCK_BYTES);
        } else {
            free(block);
        }
    }
    *arena = (Arena){0};
}
