// What files.c and file_reader.c share with the two kinds of store: files_folder.c and files_zip.c.
#pragma once

#include "engine/containers/name_table.h"
#include "engine/files/file_reader.h"
#include "engine/system/disk.h"
#include "engine/text/tr.h"

typedef struct {
    const char *path;    // As the game names it: composed UTF-8.
    const char *refusal; // Why it cannot be read, if that is known already.
    bool is_listed;
    bool was_read;
    bool was_read_as_text;
    uint64_t stamp;
    uint64_t length;

    // Where its bytes are: one of these three.
    Bytes added;
    const char *disk_path;
    const char *zip_entry;
} StoredFile;

struct Files {
    Arena arena;
    NameTable paths; // Numbered as `stored` is.
    ARRAY(StoredFile) stored;
    ARRAY(const char *) listed; // In byte order.

    const char *origin;    // The real path of the folder or zip, if there is one.
    uint64_t origin_stamp; // Of the zip, or of all the folder's files.
    OpenZip zip;
};

struct FileReader {
    const FileRef *ref;
    uint64_t length;
    const char *failure;

    const char *memory; // All of its bytes, if they are at hand: the ref's, or those of `copy`.
    Buffer copy;

    bool is_disk_file_open;
    DiskFile disk_file;

    OpenZip *zip;
    struct zip_file *entry;
    uint64_t entry_offset; // Of the byte that `entry` gives next.
    bool is_compressed;
};

// Takes the place of any file of the same path. `file.path` must be in the arena.
void files_store(Files *files, StoredFile file);

// A name from a disk or a zip, in UTF-8 or Shift-JIS, as the game would write it; else NULL.
const char *files_decode_name(Arena *arena, const char *name);

// These fill `files` from its `origin`. `shown` is how the author named that.
bool folder_scan(Files *files, const char *shown, Diagnostics *diag);
bool zip_scan(Files *files, const char *shown, Diagnostics *diag);

// These return NULL, or else why they cannot do it.

// Adds the file's bytes as they are now to `out`, whatever its stamp.
const char *folder_load(const Files *files, const StoredFile *file, Buffer *out);

const char *folder_open_file(FileReader *file);
const char *zip_open_file(FileReader *file);

// The bytes must lie within the file.
const char *folder_read_file(FileReader *file, uint64_t offset, void *out, size_t count);
const char *zip_read_file(FileReader *file, uint64_t offset, void *out, size_t count);

void zip_close_file(FileReader *file);

#define REFUSAL_CHANGED tr("it has been changed since the game was opened")
#define REFUSAL_TOO_LARGE tr("it is larger than the limit of 64 MiB for one file")
