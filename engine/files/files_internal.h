// What files.c shares with the two kinds of store: files_folder.c and files_zip.c.
#pragma once

#include "engine/containers/name_table.h"
#include "engine/files/files.h"

typedef struct {
    const char *path;    // As the game names it: composed UTF-8.
    const char *refusal; // Why it cannot be read, if that is known already.
    bool is_listed;
    bool was_read;
    uint64_t stamp;

    // Where its bytes are: one of these three.
    Bytes added;
    const char *disk_path;
    uint64_t zip_index;
} StoredFile;

struct Files {
    Arena arena;
    NameTable paths; // Numbered as `stored` is.
    ARRAY(StoredFile) stored;
    ARRAY(const char *) listed; // In byte order.

    const char *origin;    // The real path of the folder or zip, if there is one.
    uint64_t origin_stamp; // Of the zip, or of all the folder's files.
    struct zip *zip;
};

// Takes the place of any file of the same path. `file.path` must be in the arena.
void files_store(Files *files, StoredFile file);

// A name from a disk or a zip, in UTF-8 or Shift-JIS, as the game would write it; else NULL.
const char *files_decode_name(Arena *arena, const char *name);

// These fill `files` from its `origin`. `shown` is how the author named that.
bool folder_scan(Files *files, const char *shown, Diagnostics *diag);
bool zip_scan(Files *files, const char *shown, Diagnostics *diag);

bool zip_scan_memory(Files *files, Bytes zip, const char *shown, Diagnostics *diag);

// These add the file's bytes to `out` and return NULL, or else return why they cannot.
const char *folder_load(const Files *files, const StoredFile *file, Buffer *out);
const char *zip_load(const Files *files, const StoredFile *file, Buffer *out);

void zip_release(Files *files);

#define REFUSAL_TOO_LARGE "it is larger than the limit of 64 MiB for one file"
