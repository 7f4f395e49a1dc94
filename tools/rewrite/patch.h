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

// `meant` is what the old value means, with its aliases resolved.
void patch_value(Patches *patches, Slot slot, const Node *meant, const Node *value);

// The slot's index may be its parent's count.
void patch_insert(Patches *patches, Slot slot, Pair entry);

// `owner` is the slot of the entry's parent.
void patch_remove(Patches *patches, Slot owner, Slot slot);

void patch_rename(Patches *patches, Slot slot, const char *key);
void patch_duplicate(Patches *patches, Slot slot, const char *key);
void patch_swap(Patches *patches, Slot slot);

// A `|` block that ends a file with no last line end would gain one from anything put after it.
// This makes it `|-`.
void patch_last_block(Patches *patches);

// Adds the text from `start` to `end`, with the patches made. False if any of them overlap.
bool patches_apply(const Patches *patches, uint32_t start, uint32_t end, Buffer *out);
