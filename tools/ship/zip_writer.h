// A zip in the making. The same files give the same bytes, whenever and wherever they are packed.
#pragma once

#include "engine/containers/array.h"
#include "engine/files/files.h"

typedef struct {
    const char *path;
    Bytes bytes;
    bool is_program;
} ZipEntry;

// A zeroed ZipWriter is empty.
typedef struct {
    Arena arena;
    ARRAY(ZipEntry) items;
} ZipWriter;

// Copies the path and the bytes. The zip lists its files in the order in which they were added.
void zip_writer_add(ZipWriter *package, const char *path, Bytes bytes, bool is_program);

bool zip_writer_has(const ZipWriter *package, const char *path);

// A file that could not be unpacked beside `path` on every system, or NULL. Their paths differ only
// in letter case, or one of them needs a folder where the other is.
const char *zip_writer_find_clash(const ZipWriter *package, const char *path);

// The size of all its files, unpacked.
uint64_t zip_writer_bytes(const ZipWriter *package);

// Adds the zip to `out`, or on failure the reason to `why`.
bool zip_writer_finish(const ZipWriter *package, Buffer *out, Buffer *why);

void zip_writer_free(ZipWriter *package);
