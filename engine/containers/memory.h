// Allocation that cannot fail. Every size that an author controls is checked against a limit
// before it gets here, so running out of memory aborts.
#pragma once

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// Returns `count` zeroed items, never NULL. Give them back with free().
void *memory_new(size_t count, size_t item_bytes);

// Like realloc(): what is added is not zeroed.
void *memory_resize(void *block, size_t count, size_t item_bytes);

// Returns a copy of `text`, to be given back with free().
char *memory_copy_text(const char *text);

// A copy of `count` items, for free(). It is NULL only if `items` is.
void *memory_copy(const void *items, size_t count, size_t item_bytes);

// For a parameter that only some of the functions in a table use.
#define MAYBE_UNUSED __attribute__((unused))
