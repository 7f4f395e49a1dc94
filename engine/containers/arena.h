// Memory for things that share one lifetime and are freed together.
#pragma once

#include "engine/containers/buffer.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct ArenaBlock ArenaBlock;

// A zeroed Arena is empty and ready for use.
typedef struct {
    ArenaBlock *blocks;
    size_t block_count;
    size_t held_bytes; // In all of its blocks.
    char *next;
    size_t free_bytes;
    bool starts_small; // Its blocks grow with it: for where there is an arena for each file.
} Arena;

#define ARENA_NEW(arena, Type, count) ((Type *)arena_new((arena), (count), sizeof(Type)))

// Returns `count` zeroed items, aligned for pointers, doubles and 64-bit ints. Never NULL.
void *arena_new(Arena *arena, size_t count, size_t item_bytes);

// `items` may be NULL if `count` is 0.
void *arena_copy(Arena *arena, const void *items, size_t count, size_t item_bytes);

// These three return NUL-terminated text.
char *arena_text(Arena *arena, const char *text);
char *arena_slice(Arena *arena, const char *bytes, size_t length);
char *arena_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);

// Ends the life of everything in it, but keeps a block for what comes next.
void arena_reuse(Arena *arena);

// Frees everything, and leaves the arena ready for use.
void arena_free(Arena *arena);
