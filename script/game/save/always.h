// The globals that have `lasts: always`. They outlive loads and restarts, and are kept in a file of
// their own. Other versions and other open copies of the game share it, so a game writes only the
// variables that it has changed.
#pragma once

#include "engine/containers/array.h"
#include "engine/containers/buffer.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct Game Game;

typedef struct {
    int32_t global;
    uint64_t hash;   // Of its value, as that was last read or written.
    bool is_stored;  // The file has a value for it,
    bool is_renamed; // under an old name.
} AlwaysVariable;

typedef struct {
    ARRAY(AlwaysVariable) variables; // In the order of the globals.
    uint64_t file_hash;              // Of the file, as it was last read whole.
    int32_t frames_since_look;
    bool has_warned;
} Always;

// Gives them the values that the Storage holds, in a game that has just been built.
void always_load(Game *game);

// For a host to call between frames: takes up what another open copy of the game has written to the
// variables that this one has not changed. Returns whether a value has changed.
bool always_refresh(Game *game);

// Writes those that have changed. A failure is a warning in the game's output.
void always_store(Game *game);

// Stores them once a second: a write waits for the disk, and a script may change one every frame.
void always_end_frame(Game *game);

bool always_has_stored(const Game *game, int32_t global);

// Carry them from one state of the game into the next.
bool always_pack(Game *game, Buffer *bytes, Buffer *why);
bool always_unpack(Game *game, const Buffer *bytes, Buffer *why);

void always_free(Always *always);
