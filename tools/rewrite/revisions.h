// All that one file has held, kept as its latest contents and the differences that lead back.
#pragma once

#include "engine/containers/array.h"
#include "tools/rewrite/folder.h"

// One write of the file.
typedef struct {
    int64_t number;  // Rises with time, across all files.
    bool is_outside; // Another program made it.
    bool existed;    // Before it.
    Buffer way_back; // How to make the earlier bytes from the later.
} Revision;

// A zeroed one is empty.
typedef struct {
    Contents latest;
    ARRAY(Revision) list; // The oldest is first.
} Revisions;

// Records a write that turned `latest` into `contents`, which it copies.
void revisions_add(Revisions *revisions, int64_t number, bool is_outside, const Contents *contents);

// Turns what a revision wrote into what was there before it.
void revision_undo(const Revision *revision, Contents *contents);

// What was there before and after the revision of that number. Free both.
void revisions_recall(const Revisions *revisions, int64_t number, Contents *before,
                      Contents *after);

// Forgets those up to that number, and with the last of them `latest`.
void revisions_forget(Revisions *revisions, int64_t last_number);

size_t revisions_held_bytes(const Revisions *revisions);
