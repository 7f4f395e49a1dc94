// Each kind of edit, as the runs of text that it replaces, in block style and in flow style.
// Nothing here checks that the result means what it should: edit.c does.
#pragma once

#include "tools/rewrite/emit.h"

typedef struct {
    uint32_t start;
    uint32_t end;
    const char *text;
} Patch;

// The patches of one edit. Slots and old nodes are those of `root`.
typedef struct {
    Arena *arena;
    const Node *root; // From yaml_read_as_written().
    const char *text; // Of its file.
    Emitter emitter;
    ARRAY(Patch) list; // In order of place.
} Patches;

// Replaces the text from `start` to `end`.
void patch_text(Patches *patches, uint32_t start, uint32_t end, const char *text);

// Likewise up to a line's end. If `text` ends in the empty lines of a `|+` block, the empty lines
// that follow go too, or they would join it.
void patch_lines(Patches *patches, uint32_t start, uint32_t end, const char *text);

// Adds the text from `start` to `end`, with the patches made. False if any of them overlap.
bool patches_apply(const Patches *patches, uint32_t start, uint32_t end, Buffer *out);

// These two give a copy in the arena. The first empties the emitter.
const char *patches_take_emitted(Patches *patches);
const char *patches_slice(Patches *patches, uint32_t start, uint32_t end);

// patch_value.c

// `meant` is what the old value means, with its aliases resolved.
void patch_value(Patches *patches, Slot slot, const Node *meant, const Node *value);

// Writes a key or a value on one line, in the quotes of the old one.
void patch_scalar(Patches *patches, const Node *old, const char *text);

// A `|` block that ends a file with no last line end would gain one from anything put after it.
// This makes it `|-`.
void patch_last_block(Patches *patches);

// patch_entry.c

// The slot's index may be its parent's count.
void patch_insert(Patches *patches, Slot slot, Pair entry);

// `owner` is the slot of the entry's parent.
void patch_remove(Patches *patches, Slot owner, Slot slot);

// For an item of a list, `key` is not used.
void patch_duplicate(Patches *patches, Slot slot, const char *key);

// With the next item.
void patch_swap(Patches *patches, Slot slot);
