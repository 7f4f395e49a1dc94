// The globals that have `lasts: always`. They outlive loads and restarts, and are kept in a file of
// their own.
#pragma once

#include "engine/base/buffer.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct Game Game;

typedef struct {
    bool any;       // Whether the game has such a global.
    Buffer stored;  // Their values, as they were last read or written.
    Buffer spoiled; // A file that could not be read, to be set aside before it is replaced.
    int32_t frames_since_look;
    bool has_warned;
} Always;

// Gives them the values that the Storage holds, in a game that has just been built.
void always_load(Game *game);

// Writes them if they have changed. A failure is a warning in the game's output.
void always_store(Game *game);

// Stores them once a second: a write waits for the disk, and a script may change one every frame.
void always_end_frame(Game *game);

// Carry them from one state of the game into the next.
bool always_pack(Game *game, Buffer *bytes, Buffer *why);
bool always_unpack(Game *game, const Buffer *bytes, Buffer *why);

void always_free(Always *always);
