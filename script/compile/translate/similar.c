// All texts, old and new, are sorted by their ends, and then split into ever smaller groups by
// their starts. Within a group, the further apart two texts lie, the less of their ends they share.
// So each new text looks outward among its neighbours only while they could beat its best match.
#include "script/compile/translate/similar.h"

#include "engine/containers/memory.h"
#include "engine/containers/name_table.h"

#include <stdbool.h>
#include <string.h>

enum {
    LEAST_PERCENT = 67,

    // How far a text looks each way. Only texts that are nearly all alike get this far, and it
    // keeps them from being compared in every pair.
    MAX_NEIGHBOURS = 256,
};

typedef struct {
    const char *bytes;
    size_t length;
    int32_t number; // Of an old text.
    int32_t *match; // Of a new text: where its result goes. NULL for an old one.
    int best_percent;
    int32_t end_rank;   // Its place when all are sorted by their ends.
    uint8_t split_byte; // The byte by which its group is being split.
} Line;

// Lines in order of their ends, which all have the same first `shared_bytes`.
typedef struct {
    Line *lines;
    int32_t count;
    size_t shared_bytes;
} Group;

typedef ARRAY(Group) Groups;

// These two count common bytes, up to `most`.
static size_t common_start(const Line *a, const Line *b, size_t known, size_t most) {
    size_t count = known;
    while (count < most && a->bytes[count] == b->bytes[count]) {
        count++;
    }
    return count;
}

static size_t common_end(const Line *a, const Line *b, size_t most) {
    size_t count = 0;
    while (count < most && a->bytes[a->length - count - 1] == b->bytes[b->length - count - 1]) {
        count++;
    }
    return count;
}

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

static int percent_of(uint64_t part, uint64_t whole) {
    return whole > 0 ? (int)(part * 100 / whole) : 0;
}

static int compare_ends(const void *left, const void *right) {
    const Line *a = left;
    const Line *b = right;
    size_t end = common_end(a, b, smaller(a->length, b->length));
    int a_byte = end < a->length ? (uint8_t)a->bytes[a->length - end - 1] : 0;
    int b_byte = end < b->length ? (uint8_t)b->bytes[b->length - end - 1] : 0;
    return a_byte != b_byte ? a_byte - b_byte : a->number - b->number;
}

static int compare_split_bytes(const void *left, const void *right) {
    const Line *a = left;
    const Line *b = right;
    return a->split_byte != b->split_byte ? a->split_byte - b->split_byte
                                          : a->end_rank - b->end_rank;
}

// Returns false if no line beyond `old` can be a better match. One that shares more of its start
// than the group does is met again in a smaller group.
static bool try_match(Line *line, const Line *old, size_t shared_bytes) {
    size_t shorter = smaller(line->length, old->length);
    size_t longer = line->length + old->length - shorter;
    size_t end = common_end(line, old, shorter);
    if (percent_of(shared_bytes + end, line->length) < line->best_percent) {
        return false;
    }
    size_t start = common_start(line, old, shared_bytes, shorter);
    int percent = percent_of(smaller(start + end, shorter), longer);
    if (percent > line->best_percent ||
        (percent == line->best_percent &&
         (*line->match == NOT_FOUND || old->number < *line->match))) {
        line->best_percent = percent;
        *line->match = old->number;
    }
    return true;
}

// Returns false if the group lacks old lines or new ones, so that it has nothing more to give.
static bool match_neighbours(Group group) {
    const Line **olds = (const Line **)memory_new((size_t)group.count, sizeof(Line *));
    int32_t old_count = 0;
    for (int32_t i = 0; i < group.count; i++) {
        if (!group.lines[i].match) {
            olds[old_count++] = &group.lines[i];
        }
    }
    int32_t olds_before = 0;
    for (Line *line = group.lines; line < group.lines + group.count; line++) {
        if (!line->match) {
            olds_before++;
            continue;
        }
        for (int32_t i = olds_before; i < old_count && i < olds_before + MAX_NEIGHBOURS; i++) {
            if (!try_match(line, olds[i], group.shared_bytes)) {
                break;
            }
        }
        for (int32_t i = olds_before - 1; i >= 0 && i >= olds_before - MAX_NEIGHBOURS; i--) {
            if (!try_match(line, olds[i], group.shared_bytes)) {
                break;
            }
        }
    }
    free((void *)olds);
    return old_count > 0 && old_count < group.count;
}

static size_t common_start_of_all(Group group) {
    size_t count = group.lines[0].length;
    for (int32_t i = 1; i < group.count; i++) {
        count = common_start(&group.lines[0], &group.lines[i], group.shared_bytes, count);
    }
    return count;
}

// Splits by the byte after the shared ones. Lines that end there join no smaller group.
static void split(Group group, Groups *pending) {
    Line *lines = group.lines;
    for (int32_t i = 0; i < group.count; i++) {
        lines[i].split_byte = (uint8_t)lines[i].bytes[group.shared_bytes];
    }
    qsort(lines, (size_t)group.count, sizeof *lines, compare_split_bytes);

    int32_t first = 0;
    for (int32_t end = 1; end <= group.count; end++) {
        if (end == group.count || lines[end].split_byte != lines[first].split_byte) {
            if (lines[first].split_byte != '\0') {
                ARRAY_PUSH(pending, (Group){lines + first, end - first, group.shared_bytes + 1});
            }
            first = end;
        }
    }
}

void similar_find(const NumberedText *news, int32_t new_count, const NumberedText *olds,
                  int32_t old_count, int32_t *matches) {
    int32_t count = new_count + old_count;
    Line *lines = memory_new((size_t)count, sizeof(Line));
    for (int32_t i = 0; i < new_count; i++) {
        matches[i] = NOT_FOUND;
        lines[i] =
            (Line){news[i].text, strlen(news[i].text), NOT_FOUND, &matches[i], LEAST_PERCENT};
    }
    for (int32_t i = 0; i < old_count; i++) {
        lines[new_count + i] = (Line){olds[i].text, strlen(olds[i].text), olds[i].number};
    }
    qsort(lines, (size_t)count, sizeof *lines, compare_ends);
    for (int32_t i = 0; i < count; i++) {
        lines[i].end_rank = i;
    }

    Groups pending = {0};
    if (count > 0) {
        ARRAY_PUSH(&pending, (Group){lines, count, 0});
    }
    while (pending.count > 0) {
        Group group = pending.items[--pending.count];
        group.shared_bytes = common_start_of_all(group);
        if (match_neighbours(group)) {
            split(group, &pending);
        }
    }
    ARRAY_FREE(&pending);
    free(lines);
}
