// What the game's Storage has answered, and when. A replay is given the same answers, whatever is
// on the disk by then, and what it writes goes nowhere.
#pragma once

#include "script/game/game.h"

typedef enum {
    FILE_MISSING,
    FILE_WHOLE,
    FILE_UNREADABLE,
    FILE_UNWRITABLE, // Holds for its own tick alone.
} FileState;

typedef struct {
    FileState kind;
    int64_t tick; // From which on it holds.
    Buffer bytes; // Of the file; or why there are none.
} FileVersion;

typedef ARRAY(FileVersion) FileVersions;

// Zeroed but for `real`, a StorageLog is empty.
typedef struct {
    const Storage *real;
    Arena arena;
    NameTable names;
    ARRAY(FileVersions) files; // Each oldest first.
    size_t bytes;
} StorageLog;

typedef struct {
    char *name;
    FileVersion file_version;
} ReplayWrite;

// The Storage of one game, which must not move once it is in use.
typedef struct {
    Storage storage;
    StorageLog *storage_log;
    bool is_live; // Else it is replaying.
    int64_t tick;
    ARRAY(ReplayWrite) written; // In this tick.
} LoggedStorage;

// Returns what to give the game: NULL if the storage log has no real Storage.
const Storage *logged_storage_open(LoggedStorage *view, StorageLog *storage_log);

void logged_storage_set_tick(LoggedStorage *view, int64_t tick);
void logged_storage_close(LoggedStorage *view);

// Keeps only what is needed to replay from the one tick to the other.
void storage_log_keep(StorageLog *storage_log, int64_t first_tick, int64_t last_tick);

void storage_log_free(StorageLog *storage_log);
