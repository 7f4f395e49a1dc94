// Tells WOLF's files apart by their first bytes.
#pragma once

#include "tools/wolf/model.h"

typedef enum {
    KIND_UNKNOWN,
    KIND_ARCHIVE,
    KIND_COMMON_EVENTS,
    KIND_EXPORTED_COMMONS,
    KIND_MAP,
    KIND_SETTINGS,
    KIND_DATA, // A database's values, or the tilesets.
} FileKind;

// A file that is cut inside its opening still counts as of that kind.
FileKind kind_of_file(Bytes bytes);

// Says why a file that should have been one of the editor's cannot be read.
const char *refuse_protected(Arena *arena, const char *path, Bytes bytes);

const char *refuse_archive(Arena *arena, const char *path);
bool has_archive_name(const char *path);
