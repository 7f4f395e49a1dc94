#include "tools/rewrite/revisions.h"

#include "tools/rewrite/lines.h"

#include <string.h>

// A way back is a series of these, each followed by its `restored` bytes.
typedef struct {
    uint32_t offset; // In the later bytes.
    uint32_t removed;
    uint32_t restored;
} Step;

static void add_step(Buffer *way_back, uint32_t offset, Bytes later, Bytes earlier) {
    size_t head = 0;
    while (head < later.length && head < earlier.length &&
           later.bytes[head] == earlier.bytes[head]) {
        head++;
    }
    while (head < later.length && head < earlier.length &&
           later.bytes[later.length - 1] == earlier.bytes[earlier.length - 1]) {
        later.length--;
        earlier.length--;
    }
    Step step = {offset + (uint32_t)head, (uint32_t)(later.length - head),
                 (uint32_t)(earlier.length - head)};
    buffer_add(way_back, &step, sizeof step);
    buffer_add(way_back, earlier.bytes + head, step.restored);
}

void revisions_add(Revisions *revisions, int64_t number, bool is_outside,
                   const Contents *contents) {
    Revision revision = {number, is_outside, revisions->latest.exists};
    Arena arena = {0};
    Lines earlier = lines_split(&arena, bytes_of(&revisions->latest.bytes));
    Lines later = lines_split(&arena, bytes_of(&contents->bytes));
    LineHunks hunks = lines_compare(&arena, &earlier, &later);
    for (int32_t i = 0; i < hunks.count; i++) {
        LineHunk hunk = hunks.items[i];
        add_step(&revision.way_back, later.starts[hunk.new_start],
                 lines_slice(&later, hunk.new_start, hunk.new_end),
                 lines_slice(&earlier, hunk.old_start, hunk.old_end));
    }
    arena_free(&arena);
    ARRAY_PUSH(&revisions->list, revision);
    contents_free(&revisions->latest);
    revisions->latest = contents_copy(contents);
}

void revision_undo(const Revision *revision, Contents *contents) {
    const char *later = buffer_text(&contents->bytes);
    Contents earlier = {revision->existed};
    size_t copied = 0;
    for (size_t at = 0; at < revision->way_back.length;) {
        Step step;
        memcpy(&step, revision->way_back.bytes + at, sizeof step);
        at += sizeof step;
        buffer_add(&earlier.bytes, later + copied, step.offset - copied);
        buffer_add(&earlier.bytes, revision->way_back.bytes + at, step.restored);
        at += step.restored;
        copied = step.offset + step.removed;
    }
    buffer_add(&earlier.bytes, later + copied, contents->bytes.length - copied);
    contents_free(contents);
    *contents = earlier;
}

void revisions_recall(const Revisions *revisions, int64_t number, Contents *before,
                      Contents *after) {
    const Revision *revision = &ARRAY_LAST(&revisions->list);
    *after = contents_copy(&revisions->latest);
    for (; revision->number > number; revision--) {
        revision_undo(revision, after);
    }
    *before = contents_copy(after);
    revision_undo(revision, before);
}

void revisions_forget(Revisions *revisions, int64_t last_number) {
    while (revisions->list.count > 0 && revisions->list.items[0].number <= last_number) {
        buffer_free(&revisions->list.items[0].way_back);
        ARRAY_REMOVE(&revisions->list, 0);
    }
    if (revisions->list.count == 0) {
        contents_free(&revisions->latest);
        ARRAY_FREE(&revisions->list);
    }
}

size_t revisions_held_bytes(const Revisions *revisions) {
    size_t bytes = revisions->latest.bytes.capacity;
    for (int32_t i = 0; i < revisions->list.count; i++) {
        bytes += sizeof(Revision) + revisions->list.items[i].way_back.capacity;
    }
    return bytes;
}
