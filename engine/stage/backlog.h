// The messages that were shown lately, oldest first, for the player to read again.
#pragma once

#include "engine/archive/archive.h"

enum { BACKLOG_MAX_BYTES = 64 * 1024 + 2 }; // Room for the longest text with the longest speaker.

// A zeroed Backlog is empty.
typedef struct {
    Buffer texts; // Each line's speaker and then its text, each with its NUL.
    int32_t count;
} Backlog;

// Both have markup. The speaker may be "".
typedef struct {
    const char *speaker;
    const char *text;
} BacklogLine;

// Forgets the oldest lines to make room. Neither text may pass MARKUP_MAX_BYTES.
void backlog_add(Backlog *backlog, BacklogLine line);

// Reads the line at `*offset`, which starts as 0, and moves past it. There must be one.
BacklogLine backlog_next(const Backlog *backlog, size_t *offset);

Backlog backlog_copy(const Backlog *backlog);
void backlog_transfer(Archive *archive, Backlog *backlog);
void backlog_free(Backlog *backlog);
