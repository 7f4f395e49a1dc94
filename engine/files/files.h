// A game's files, from a folder or a zip. The rules are the same on every platform: paths use `/`,
// match letter case exactly, and cannot leave the game's root, by a link either. A path may hold
// `.` and `..`, and its accents and voicing marks may be composed or not.
#pragma once

#include "engine/diagnostics/diagnostic.h"

#include <stddef.h>

enum { FILE_MAX_BYTES = 64 * 1024 * 1024, FILES_MAX_COUNT = 100000 };

// Every picture, sound and zip that the tools write has this text among its last bytes, where its
// format has room for a comment. In a game's folder, it tells such a file from the author's own.
#define OUTPUT_MARK "Wolfling (output)"

typedef struct Files Files;

typedef struct {
    const char *bytes; // A NUL follows them.
    size_t length;
} Bytes;

// Opens a folder, the `game.yaml` in one, or a zip, which may have the game in a top folder.
// Reports why not, and returns NULL. The list of files is made now, and is not kept up to date.
Files *files_open(const char *path, Diagnostics *diag);

// A zip that unpacks to that much is refused as a bomb, unless it is at least this large.
uint64_t files_least_zip_bytes(uint64_t unpacked_bytes);

// A game made of what files_add() is given, for tests and built-in libraries.
Files *files_new(void);

// Copies both. Stands in front of any file of the same path.
void files_add(Files *files, const char *path, const void *bytes, size_t length);

// Every file, in byte order of its path, without those under a name that starts with a dot.
int32_t files_count(const Files *files);
const char *files_path(const Files *files, int32_t index);

// Takes a file out of that list, so that it is read only if something names it.
void files_leave_out(Files *files, int32_t index);

// After a game is compiled, this tells which files it uses.
bool files_was_read(const Files *files, int32_t index);

// Whether files_read_source() has read it.
bool files_was_read_as_text(const Files *files, int32_t index);

// Whether what is at that path on the disk, by any spelling or link, is the game's zip or a file
// that has been read.
bool files_has_read(const Files *files, const char *disk_path);

// Differs between two openings if the file was written between them.
uint64_t files_stamp(const Files *files, int32_t index);

// Looks at the disk again: whether a file has been written, added or removed since the opening.
bool files_changed(const Files *files);

bool files_exist(const Files *files, const char *path);

// The file's path as files_path() gives it, or NULL if there is none.
const char *files_listed_path(const Files *files, const char *path);

// Reads a whole file into `arena`. A failure is reported at `blame`, the place that names the file,
// with the near match if there is one.
bool files_read(Files *files, const char *path, Arena *arena, Bytes *bytes, Diagnostics *diag,
                Span blame);

// The files that have been read into one arena. A zeroed one is empty.
typedef struct {
    NameTable paths;
    ARRAY(Bytes) contents;
} FilesKept;

// Likewise, but a file that is named many times, in any spelling, is kept only once.
bool files_read_once(Files *files, const char *path, FilesKept *kept, Arena *arena, Bytes *bytes,
                     Diagnostics *diag, Span blame);

// As files_read(), for text in any of the encodings that authors' editors write. Returns NULL on
// failure.
const SourceFile *files_read_source(Files *files, const char *path, Arena *arena, Diagnostics *diag,
                                    Span blame);

// Takes NULL too.
void files_close(Files *files);
