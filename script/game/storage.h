// Where saves and settings are kept. Other versions and other open copies of the game may share it.
#pragma once

#include "engine/containers/buffer.h"

#include <stdbool.h>

// Files by name. On failure each function adds the reason to `why`, through reason.h: scripts see
// it.
typedef struct {
    void *context;
    bool (*has)(void *context, const char *name);
    bool (*read)(void *context, const char *name, Buffer *bytes, Buffer *why);
    bool (*write)(void *context, const char *name, const Buffer *bytes, Buffer *why);
    bool (*remove)(void *context, const char *name, Buffer *why); // It need not be there.
    void (*hold)(void *context, bool holds); // See storage_hold(). May be NULL.
    const char *game_id; // Whose saves it holds, even after a reload; with NULL, the content's.
} Storage;

// Keeps other copies of the game from writing, between a call with `true` and one with `false`.
void storage_hold(const Storage *storage, bool holds);

// In a text file of settings, replaces the line that begins with the words `key`, and leaves all
// the others. With NULL for `line` it only removes that.
bool storage_replace_line(const Storage *storage, const char *name, const char *key,
                          const char *line, Buffer *why);
