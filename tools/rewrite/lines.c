#include "tools/rewrite/lines.h"

#include "tools/rewrite/line_diff.h"

#include <string.h>

bool bytes_equal(Bytes a, Bytes b) {
    return a.length == b.length && (a.length == 0 || memcmp(a.bytes, b.bytes, a.length) == 0);
}

Bytes bytes_of(const Buffer *buffer) {
    return (Bytes){buffer_text(buffer), buffer->length};
}

// hash_bytes() takes a byte at a time, and a map's rows are long.
static uint64_t hash_line(const char *bytes, size_t length) {
    uint64_t hash = HASH_START;
    for (; length >= sizeof hash; bytes += sizeof hash, length -= sizeof hash) {
        uint64_t word;
        memcpy(&word, bytes, sizeof word);
        hash = (hash ^ word) * UINT64_C(0x9e3779b97f4a7c15);
        hash ^= hash >> 32;
    }
    return hash_bytes(hash, bytes, length);
}

Lines lines_split(Arena *arena, Bytes bytes) {
    ARRAY(uint32_t) starts = {0};
    ARRAY(uint64_t) hashes = {0};
    ARRAY_PUSH_IN(arena, &starts, 0);
    for (size_t start = 0; start < bytes.length;) {
        const char *line_end = memchr(bytes.bytes + start, '\n', bytes.length - start);
        size_t end = line_end ? (size_t)(line_end + 1 - bytes.bytes) : bytes.length;
        ARRAY_PUSH_IN(arena, &hashes, hash_line(bytes.bytes + start, end - start));
        ARRAY_PUSH_IN(arena, &starts, (uint32_t)end);
        start = end;
    }
    return (Lines){bytes.length > 0 ? bytes.bytes : "", starts.items, hashes.items, hashes.count};
}

Bytes lines_slice(const Lines *lines, int32_t start, int32_t end) {
    return (Bytes){lines->bytes + lines->starts[start], lines->starts[end] - lines->starts[start]};
}

// Whether the line starts an item or has a key.
static bool is_structure(Bytes line) {
    const char *end = line.bytes + line.length;
    const char *at = line.bytes;
    while (at < end && *at == ' ') {
        at++;
    }
    if (end - at >= 2 && at[0] == '-' && at[1] == ' ') {
        return true;
    }
    while ((at = memchr(at, ':', (size_t)(end - at))) && ++at < end) {
        if (*at == ' ' || *at == '\n') {
            return true;
        }
    }
    return false;
}

static int32_t count_rows(const Lines *lines, int32_t start) {
    int32_t end = start;
    while (end < lines->count && !is_structure(lines_slice(lines, end, end + 1))) {
        end++;
    }
    return end - start;
}

// A map's rows are often alike, so the shortest diff may pair a row with another, and a merge would
// then move tiles. Where a key has as many rows under it as before, each keeps its place.
static void match_rows_by_place(const Lines *old, const Lines *new, int32_t *matches) {
    int32_t taken = 0;
    for (int32_t i = 0; i < old->count; i++) {
        matches[i] = matches[i] < taken ? NOT_FOUND : matches[i];
        if (matches[i] == NOT_FOUND || !is_structure(lines_slice(old, i, i + 1))) {
            continue;
        }
        int32_t rows = count_rows(old, i + 1);
        if (rows == count_rows(new, matches[i] + 1)) {
            for (; rows > 0; rows--, i++) {
                matches[i + 1] = matches[i] + 1;
            }
            taken = matches[i] + 1;
        }
    }
}

static bool have_same_key(const Lines *old, int32_t old_index, const Lines *new,
                          int32_t new_index) {
    Bytes first = lines_slice(old, old_index, old_index + 1);
    Bytes second = lines_slice(new, new_index, new_index + 1);
    const char *colon = memchr(first.bytes, ':', first.length);
    size_t length = colon ? (size_t)(colon + 1 - first.bytes) : 0;
    return colon && length <= second.length && memcmp(first.bytes, second.bytes, length) == 0;
}

static void add_hunk(Arena *arena, LineHunks *hunks, const Lines *old, const Lines *new,
                     LineHunk hunk) {
    bool is_even = hunk.old_end - hunk.old_start == hunk.new_end - hunk.new_start;
    while (hunk.old_start < hunk.old_end && hunk.new_start < hunk.new_end &&
           (is_even || have_same_key(old, hunk.old_start, new, hunk.new_start))) {
        ARRAY_PUSH_IN(
            arena, hunks,
            (LineHunk){hunk.old_start, hunk.old_start + 1, hunk.new_start, hunk.new_start + 1});
        hunk.old_start++;
        hunk.new_start++;
    }
    if (!is_even) {
        ARRAY_PUSH_IN(arena, hunks, hunk);
    }
}

LineHunks lines_compare(Arena *arena, const Lines *old, const Lines *new) {
    int32_t *matches = ARENA_NEW(arena, int32_t, (size_t)old->count);
    line_diff(old->hashes, old->count, new->hashes, new->count, matches);
    match_rows_by_place(old, new, matches);
    LineHunks hunks = {0};
    LineHunk hunk = {0};
    for (int32_t i = 0; i < old->count; i++) {
        int32_t match = matches[i];
        if (match != NOT_FOUND &&
            bytes_equal(lines_slice(old, i, i + 1), lines_slice(new, match, match + 1))) {
            add_hunk(arena, &hunks, old, new, (LineHunk){hunk.old_start, i, hunk.new_start, match});
            hunk = (LineHunk){.old_start = i + 1, .new_start = match + 1};
        }
    }
    add_hunk(arena, &hunks, old, new,
             (LineHunk){hunk.old_start, old->count, hunk.new_start, new->count});
    return hunks;
}
