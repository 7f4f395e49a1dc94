#include "tools/rewrite/merge.h"

#include "engine/files/encoding.h"
#include "tools/rewrite/lines.h"
#include "tools/rewrite/transcribe.h"
#include "tools/rewrite/tree.h"
#include "tools/rewrite/version.h"

#include <string.h>

enum { BASE, OURS, THEIRS, MERGED, SIDE_COUNT };

typedef struct {
    Arena arena;
    Lines lines[MERGED];
    LineHunks hunks[MERGED]; // From BASE to each side.
    Buffer text;
    int32_t copied;    // The lines of THEIRS that `text` has dealt with.
    int32_t collision; // The first, as a line of THEIRS from 1; or 0.
    int32_t first_changed;
} Merge;

static Bytes new_lines_of(const Merge *merge, int side, LineHunk hunk) {
    return lines_slice(&merge->lines[side], hunk.new_start, hunk.new_end);
}

static bool is_insertion(LineHunk hunk) {
    return hunk.old_start == hunk.old_end;
}

static bool are_same(const Merge *merge, LineHunk ours, LineHunk theirs) {
    return ours.old_start == theirs.old_start && ours.old_end == theirs.old_end &&
           bytes_equal(new_lines_of(merge, OURS, ours), new_lines_of(merge, THEIRS, theirs));
}

// Of two insertions at one place, the more indented belongs to what is above, and goes first.
static bool comes_first(const Merge *merge, LineHunk theirs, LineHunk ours) {
    if (is_insertion(theirs) && is_insertion(ours) && theirs.old_start == ours.old_start) {
        return !are_same(merge, ours, theirs) &&
               strspn(new_lines_of(merge, THEIRS, theirs).bytes, " \n") >=
                   strspn(new_lines_of(merge, OURS, ours).bytes, " \n");
    }
    return theirs.old_end <= ours.old_start;
}

static void copy_theirs(Merge *merge, int32_t end) {
    Bytes lines = lines_slice(&merge->lines[THEIRS], merge->copied, end);
    buffer_add(&merge->text, lines.bytes, lines.length);
    merge->copied = end;
}

static void merge_lines(Merge *merge) {
    const LineHunks *others = &merge->hunks[THEIRS];
    int32_t next = 0;
    int32_t shift = 0; // From a line of BASE to the same one in THEIRS.
    for (int32_t i = 0; i < merge->hunks[OURS].count; i++) {
        LineHunk ours = merge->hunks[OURS].items[i];
        for (; next < others->count && comes_first(merge, others->items[next], ours); next++) {
            shift = others->items[next].new_end - others->items[next].old_end;
        }
        const LineHunk *theirs = next < others->count ? &others->items[next] : NULL;
        if (theirs && are_same(merge, ours, *theirs)) {
            continue;
        }
        if (theirs && theirs->old_start < ours.old_end) {
            merge->collision = merge->collision ? merge->collision : theirs->new_start + 1;
            continue;
        }
        Bytes lines = new_lines_of(merge, OURS, ours);
        copy_theirs(merge, ours.old_start + shift);
        merge->first_changed = merge->first_changed ? merge->first_changed : merge->copied + 1;
        buffer_add(&merge->text, lines.bytes, lines.length);
        merge->copied = ours.old_end + shift;
    }
    copy_theirs(merge, merge->lines[THEIRS].count);
}

// A block at the end of a file gains a line end when anything is put after it.
static bool are_alike(const Node *a, const Node *b) {
    if (a && b && a->style == STYLE_BLOCK && b->style == STYLE_BLOCK) {
        const Node *longer = a->count > b->count ? a : b;
        size_t shared = (size_t)(a->count > b->count ? b->count : a->count);
        return memcmp(a->text, b->text, shared) == 0 &&
               (a->count == b->count || strcmp(longer->text + shared, "\n") == 0);
    }
    return tree_equals(a, b);
}

// Lines that merge well may still land under the wrong key, as when one side has added to an event
// that the other removed. So a value that only one side changed must be as that side has it.
static bool is_sound(const Node *const nodes[SIDE_COUNT], bool had_collision) {
    if (had_collision && are_alike(nodes[MERGED], nodes[THEIRS])) {
        return true;
    }
    bool are_mappings = true;
    for (int side = 0; side < SIDE_COUNT; side++) {
        are_mappings &= nodes[side] && nodes[side]->kind == NODE_MAPPING;
    }
    if (!are_mappings) {
        // What seems new may have been renamed by one side, and changed by the other.
        bool is_new = !nodes[BASE] && nodes[MERGED] && (nodes[OURS] || nodes[THEIRS]);
        if (is_new || are_alike(nodes[OURS], nodes[BASE])) {
            return is_new || are_alike(nodes[MERGED], nodes[THEIRS]);
        }
        return had_collision || !are_alike(nodes[THEIRS], nodes[BASE]) ||
               are_alike(nodes[MERGED], nodes[OURS]);
    }
    for (int side = OURS; side < SIDE_COUNT; side++) {
        for (int32_t i = 0; i < nodes[side]->count; i++) {
            const char *key = nodes[side]->pairs[i].key->text;
            const Node *values[SIDE_COUNT];
            int first_side = SIDE_COUNT;
            for (int other = MERGED; other >= BASE; other--) {
                values[other] = node_get(nodes[other], key);
                first_side = values[other] && other != BASE ? other : first_side;
            }
            if (side == first_side && !is_sound(values, had_collision)) {
                return false;
            }
        }
    }
    return true;
}

static bool is_sound_file(const Bytes files[SIDE_COUNT], bool had_collision) {
    Version *versions[SIDE_COUNT];
    const Node *roots[SIDE_COUNT];
    bool are_parsed = true;
    for (int side = 0; side < SIDE_COUNT; side++) {
        versions[side] = version_parse("", files[side], NULL);
        roots[side] = versions[side] ? versions[side]->written : NULL;
        are_parsed &= versions[side] != NULL;
    }
    bool is_good = are_parsed && versions[MERGED]->error_count <= versions[THEIRS]->error_count &&
                   is_sound(roots, had_collision);
    for (int side = 0; side < SIDE_COUNT; side++) {
        version_release(versions[side]);
    }
    return is_good;
}

int32_t merge_files(Bytes base, Bytes ours, Bytes theirs, Buffer *out) {
    Bytes files[SIDE_COUNT] = {base, ours, theirs};
    Merge merge = {0};
    Buffer texts[MERGED] = {0};
    bool is_text = true;
    bool lacks_line_end = false; // In the end, whether THEIRS does.
    for (int side = BASE; side < MERGED; side++) {
        Buffer *text = &texts[side];
        Encoding encoding;
        is_text &= encoding_decode(files[side].bytes, files[side].length, text, &encoding);
        lacks_line_end = text->length > 0 && text->bytes[text->length - 1] != '\n';
        buffer_add_text(text, lacks_line_end ? "\n" : "");
        merge.lines[side] = lines_split(&merge.arena, bytes_of(text));
        merge.hunks[side] = lines_compare(&merge.arena, &merge.lines[BASE], &merge.lines[side]);
    }
    merge_lines(&merge);
    buffer_truncate(&merge.text, merge.text.length - (lacks_line_end && merge.text.length > 0));

    Buffer bytes = {0};
    bool is_good = is_text && transcribe("", theirs, bytes_of(&merge.text), &bytes, NULL);
    files[MERGED] = bytes_of(&bytes);
    if (!is_good || !is_sound_file(files, merge.collision != 0)) {
        files[MERGED] = theirs;
        merge.collision = merge.collision ? merge.collision : merge.first_changed;
        merge.collision += merge.collision == 0 && !is_good;
    }
    buffer_add(out, files[MERGED].bytes, files[MERGED].length);

    buffer_free(&bytes);
    for (int side = BASE; side < MERGED; side++) {
        buffer_free(&texts[side]);
    }
    buffer_free(&merge.text);
    arena_free(&merge.arena);
    return merge.collision;
}
