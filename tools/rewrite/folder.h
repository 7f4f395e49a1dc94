// The files of a game's folder, read and written whole, and never outside it. Paths are the game's
// own: see files.h.
#pragma once

#include "engine/containers/buffer.h"

#include <stdbool.h>

// What a file holds, if there is one. A zeroed one stands for no file.
typedef struct {
    bool exists;
    Buffer bytes;
} Contents;

bool contents_equal(const Contents *a, const Contents *b);
Contents contents_copy(const Contents *contents);
void contents_free(Contents *contents);

// Adds the file's path on the disk. The file need not exist.
bool folder_locate(const char *folder, const char *path, Buffer *disk_path, Buffer *why);

// It is no failure if there is no such file. `contents` must be zeroed.
bool folder_read(const char *folder, const char *path, Contents *contents, Buffer *why);

// Fails on a read-only file.
bool folder_can_write(const char *folder, const char *path, Buffer *why);

// Replaces the file in one step, or makes it and its folders, or removes it.
bool folder_write(const char *folder, const char *path, const Contents *contents, Buffer *why);
