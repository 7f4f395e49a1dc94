// A zip in the making. The same files give the same bytes, whenever and wherever they are packed.
#pragma once

#include "engine/containers/array.h"
#include "engine/files/file_reader.h"

typedef struct {
    FileRef file; // Its `path` is the one in the zip.
    bool is_program;
} ZipEntry;

// A zeroed ZipWriter is empty.
typedef struct {
    Arena arena;
    ARRAY(ZipEntry) items;
    OpenZip source_zip;
} ZipWriter;

// Copies the path and the bytes. The zip lists its files in the order in which they were added.
void zip_writer_add(ZipWriter *package, const char *path, Bytes bytes, bool is_program);

// Adds a file that is read only as the zip is written. What it points to must last until then.
void zip_writer_add_file(ZipWriter *package, FileRef file);

bool zip_writer_has(const ZipWriter *package, const char *path);

// A file that could not be unpacked beside `path` on every system, or NULL. Their paths differ only
// in letter case, or one of them needs a folder where the other is.
const char *zip_writer_find_clash(const ZipWriter *package, const char *path);

// The size of all its files, unpacked.
uint64_t zip_writer_bytes(const ZipWriter *package);

// A hash of all that its files hold.
uint64_t zip_writer_hash(ZipWriter *package);

// Writes the zip over the file at `path`, a small piece at a time. On failure it adds the reason to
// `why`.
bool zip_writer_finish(ZipWriter *package, const char *path, Buffer *why);

void zip_writer_free(ZipWriter *package);
