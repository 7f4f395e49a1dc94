// Texts, compared line by line. All the memory is the arena's.
#pragma once

#include "engine/files/files.h"

// Each line has its "\n", but the last may lack one.
typedef struct {
    const char *bytes;
    const uint32_t *starts; // With one more, for the end.
    const uint64_t *hashes;
    int32_t count;
} Lines;

// Old lines, and the new ones that stand in their place. Either run may be empty.
typedef struct {
    int32_t old_start;
    int32_t old_end;
    int32_t new_start;
    int32_t new_end;
} LineHunk;

typedef ARRAY(LineHunk) LineHunks;

bool bytes_equal(Bytes a, Bytes b);
Bytes bytes_of(const Buffer *buffer);

// The bytes are not copied.
Lines lines_split(Arena *arena, Bytes bytes);

// No NUL follows the result.
Bytes lines_slice(const Lines *lines, int32_t start, int32_t end);

// The differences, in order. A line that was edited in its place is a hunk of its own.
LineHunks lines_compare(Arena *arena, const Lines *old, const Lines *new);
