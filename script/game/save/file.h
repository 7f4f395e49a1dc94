// The file in which a snapshot is kept: versioned, compressed and checksummed. docs/saves.md gives
// the layout.
#pragma once

#include "script/game/game.h"

// What a file says of itself, in a head that can be read without unpacking the rest.
typedef struct {
    const char *place;
    const char *summary;
    int64_t seconds;
} SaveLabel;

// Writes `body` to the game's Storage under `name`. On failure it adds the reason to `why`, and
// what was there stays whole.
bool save_file_write(const Game *game, const char *name, SaveLabel label, const Buffer *body,
                     Buffer *why);

typedef enum { SAVE_MISSING, SAVE_REFUSED, SAVE_WHOLE } SaveStatus;

typedef struct {
    SaveStatus status;
    bool is_unread; // It is there, but the Storage could not read it.
    SaveLabel label;
    Buffer bytes; // All that was read, even if it is refused.
    Buffer why;   // Unless it is whole.
    Arena arena;
} SaveFile;

// Reads and checks a file. Whatever its status, end with save_file_close().
SaveFile save_file_open(const Game *game, const char *name);
void save_file_close(SaveFile *file);

// Puts the body of a whole file in `body`, which must be empty; or refuses the file after all.
bool save_file_unpack(SaveFile *file, Buffer *body);
