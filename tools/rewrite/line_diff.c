#include "tools/rewrite/line_diff.h"

#include "engine/containers/name_table.h"

#include <stdbool.h>

// The search's memory grows with the square of this. Runs that need more edits are not matched.
enum { MOST_EDITS = 2000 };

// A run of old lines, and the run of new ones that stands in its place.
typedef struct {
    int32_t old_start;
    int32_t old_end;
    int32_t new_start;
    int32_t new_end;
} Hunk;

typedef struct {
    const uint64_t *old_hashes;
    const uint64_t *new_hashes;
    uint64_t mask;
    int32_t *matches;
} Comparison;

static bool are_alike(const Comparison *comparison, int32_t old_index, int32_t new_index) {
    return ((comparison->old_hashes[old_index] ^ comparison->new_hashes[new_index]) &
            comparison->mask) == 0;
}

static Hunk match_ends(const Comparison *comparison, Hunk hunk) {
    while (hunk.old_start < hunk.old_end && hunk.new_start < hunk.new_end &&
           are_alike(comparison, hunk.old_start, hunk.new_start)) {
        comparison->matches[hunk.old_start++] = hunk.new_start++;
    }
    while (hunk.old_start < hunk.old_end && hunk.new_start < hunk.new_end &&
           are_alike(comparison, hunk.old_end - 1, hunk.new_end - 1)) {
        comparison->matches[--hunk.old_end] = --hunk.new_end;
    }
    return hunk;
}

// Myers's search. `reach[edits][added]` is how many old lines the best path has passed that
// makes `edits` edits, of which `added` are insertions and the rest deletions.
typedef ARRAY(int32_t *) Reach;

static bool ends_with_insertion(const Reach *reach, int32_t edits, int32_t added) {
    const int32_t *before = reach->items[edits - 1];
    return added == edits || (added > 0 && before[added - 1] > before[added]);
}

static int32_t old_after_edit(const Reach *reach, int32_t edits, int32_t added) {
    if (edits == 0) {
        return 0;
    }
    const int32_t *before = reach->items[edits - 1];
    return ends_with_insertion(reach, edits, added) ? before[added - 1] : before[added] + 1;
}

static void match_path(const Comparison *comparison, Hunk hunk, const Reach *reach, int32_t added) {
    for (int32_t edits = reach->count - 1; edits > 0; edits--) {
        int32_t shift = 2 * added - edits;
        int32_t end = reach->items[edits][added];
        for (int32_t old_index = old_after_edit(reach, edits, added); old_index < end;
             old_index++) {
            comparison->matches[hunk.old_start + old_index] = hunk.new_start + old_index + shift;
        }
        added -= ends_with_insertion(reach, edits, added);
    }
}

// Extends every path by one edit. Returns the insertions of one that is complete, or NOT_FOUND.
static int32_t extend_paths(const Comparison *comparison, Hunk hunk, const Reach *reach) {
    int32_t edits = reach->count - 1;
    int32_t old_count = hunk.old_end - hunk.old_start;
    int32_t new_count = hunk.new_end - hunk.new_start;
    for (int32_t added = 0; added <= edits; added++) {
        int32_t old_index = old_after_edit(reach, edits, added);
        int32_t new_index = old_index + 2 * added - edits;
        while (old_index < old_count && new_index < new_count &&
               are_alike(comparison, hunk.old_start + old_index, hunk.new_start + new_index)) {
            old_index++;
            new_index++;
        }
        reach->items[edits][added] = old_index;
        if (old_index == old_count && new_index == new_count) {
            return added;
        }
    }
    return NOT_FOUND;
}

static void match_hunk(const Comparison *comparison, Hunk hunk) {
    hunk = match_ends(comparison, hunk);
    if (hunk.old_start == hunk.old_end || hunk.new_start == hunk.new_end) {
        return;
    }
    Arena arena = {0};
    Reach reach = {0};
    int32_t added = NOT_FOUND;
    for (int32_t edits = 0; added == NOT_FOUND && edits <= MOST_EDITS; edits++) {
        ARRAY_PUSH_IN(&arena, &reach, ARENA_NEW(&arena, int32_t, (size_t)edits + 1));
        added = extend_paths(comparison, hunk, &reach);
    }
    if (added != NOT_FOUND) {
        match_path(comparison, hunk, &reach, added);
    }
    arena_free(&arena);
}

static void match_between(const Comparison *comparison, int32_t old_count, int32_t new_count) {
    Hunk hunk = {0};
    for (int32_t old_index = 0; old_index <= old_count; old_index++) {
        int32_t new_index = old_index < old_count ? comparison->matches[old_index] : new_count;
        if (new_index != NOT_FOUND) {
            hunk.old_end = old_index;
            hunk.new_end = new_index;
            match_hunk(comparison, hunk);
            hunk = (Hunk){.old_start = old_index + 1, .new_start = new_index + 1};
        }
    }
}

void line_diff(const uint64_t *old_hashes, int32_t old_count, const uint64_t *new_hashes,
               int32_t new_count, int32_t *matches) {
    for (int32_t old_index = 0; old_index < old_count; old_index++) {
        matches[old_index] = NOT_FOUND;
    }
    const uint64_t masks[] = {UINT64_MAX, 0};
    for (size_t i = 0; i < sizeof masks / sizeof masks[0]; i++) {
        Comparison comparison = {old_hashes, new_hashes, masks[i], matches};
        match_between(&comparison, old_count, new_count);
    }
}
