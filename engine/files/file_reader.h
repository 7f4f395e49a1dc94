// Reading one of a game's files later, and a part at a time. Content keeps a FileRef in place of a
// file's bytes, and whoever needs them opens it, long after the game's Files have been closed.
#pragma once

#include "engine/files/files.h"

// Which file, and which version of it. It is plain data, and holds nothing open.
typedef struct {
    const char *path; // As the game lists it.
    uint64_t stamp;   // Differs for each version.
    uint64_t length;
    Span named_at; // Where a failure to load it is reported.

    // Where its bytes are: one of these three.
    Bytes held;
    const char *disk_path;
    const char *zip_entry;

    const char *origin; // The real path of the zip, or of the folder that it must not leave.
} FileRef;

// A hash that tells this version of this file from all others.
uint64_t file_ref_id(const FileRef *ref);

// Keeps a zip open from one of its files to the next. A zeroed OpenZip is ready for use. It and its
// readers must be used by only one thread at a time.
typedef struct {
    struct zip *archive;
} OpenZip;

void open_zip_close(OpenZip *zip);

// A reader remembers its first failure, and reads nothing after it.
typedef struct FileReader FileReader;

// Finds a file and opens it, without reading any of it. `ref` is filled in from `arena`. As
// files_read() does, it counts the file as used, and reports a failure at `blame`; the result is
// then NULL. Close the reader before the files.
FileReader *files_open_reader(Files *files, const char *path, Arena *arena, FileRef *ref,
                              Diagnostics *diag, Span blame);

// The zip that `files` has open, for file_open().
OpenZip *files_zip(Files *files);

// Never NULL: if the file has gone or changed, the reader has failed. `ref` and `zip` must outlive
// it.
FileReader *file_open(const FileRef *ref, OpenZip *zip);

// A reader of a copy of `bytes`.
FileReader *file_open_copy(Bytes bytes);

// Takes NULL too.
void file_close(FileReader *file);

uint64_t file_length(const FileReader *file);

// Returns how many bytes it read: fewer than `count` only at the end of the file, and 0 on failure.
size_t file_read(FileReader *file, uint64_t offset, void *out, size_t count);

// Adds those bytes to `out`, and returns whether the reader is still good.
bool file_read_into(FileReader *file, uint64_t offset, uint64_t count, Buffer *out);

// Opens, reads and closes. Adds the whole file to `out` and returns NULL, or returns why it cannot.
const char *file_load(const FileRef *ref, OpenZip *zip, Buffer *out);

// For a decoder that jumps about. A compressed zip entry, which could only go back by starting
// again, is unpacked into memory.
void file_expect_seeks(FileReader *file);

// The reason, which ends a sentence such as "cannot read `x`: "; or NULL while all is well.
const char *file_failure(const FileReader *file);

// Lets a decoder say that the bytes are at fault. `why` must be a constant.
void file_fail(FileReader *file, const char *why);
