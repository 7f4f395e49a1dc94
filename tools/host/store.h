// A game's Storage: files in a folder, or in memory for one run.
#pragma once

#include "engine/input/recorder.h"
#include "engine/system/disk.h"
#include "script/game/game.h"

typedef struct {
    Buffer bytes;
    bool is_in_memory; // Else it is read from the folder.
    bool is_recorded;  // The recording holds it, or the frames that wrote it.
} StoreItem;

typedef struct {
    Storage storage; // Points at the store, which must therefore not move.
    char *folder;
    FolderHold hold;
    int32_t hold_depth;
    Recorder *recorder; // If set, is told of all that the game finds and did not write itself.
    void (*on_change)(const char *name); // If set, is told of each change to the folder.
    Arena arena;
    NameTable names;
    ARRAY(StoreItem) items;
} Store;

// With no `folder`, nothing outlives the store. A folder is made at the first write.
void store_init(Store *store, const char *folder);

// The game finds this in place of any file of that name in the folder, until it writes one.
void store_add_file(Store *store, StoredFile file);

// The game finds the recording's saves and settings in place of any in the folder.
void store_add_recorded(Store *store, const InputRecording *recording);

void store_free(Store *store);
