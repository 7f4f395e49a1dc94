// A log of the saves and settings that the game has read and written, by tick. A replay reads from
// the log and not from the disk, and its writes are thrown away.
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
    int64_t tick; // The file is like this from that tick on.
    Buffer bytes; // The file's contents, or the error message.
} FileVersion;

typedef ARRAY(FileVersion) FileVersions;

// A StorageLog is empty when all but `real` is zeroed.
typedef struct {
    const Storage *real;
    Arena arena;
    NameTable names;
    ARRAY(FileVersions) files; // For each name, its versions, oldest first.
    size_t bytes;
} StorageLog;

typedef struct {
    char *name;
    FileVersion file_version;
} ReplayWrite;

// The Storage of one playhead's game. It must not move in memory once it is in use.
typedef struct {
    Storage storage;
    StorageLog *storage_log;
    bool is_live; // It uses the real storage; otherwise it replays the log.
    int64_t tick;
    ARRAY(ReplayWrite) written; // What a replay has written in this tick.
} LoggedStorage;

// Returns the Storage to give to the game; NULL if the log has no real one.
const Storage *logged_storage_open(LoggedStorage *view, StorageLog *storage_log);

void logged_storage_set_tick(LoggedStorage *view, int64_t tick);
void logged_storage_close(LoggedStorage *view);

// Drops what is not needed to replay from `first_tick` to `last_tick`.
void storage_log_keep(StorageLog *storage_log, int64_t first_tick, int64_t last_tick);

void storage_log_free(StorageLog *storage_log);
