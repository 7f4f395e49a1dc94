// A game's Storage: files in a folder, or in memory for one run.
#pragma once

#include "engine/input/input_log.h"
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
    InputLog *input_log; // If set, gets each file that the game reads and did not write itself.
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
void store_add_recorded(Store *store, const InputLog *recording);

void store_free(Store *store);
