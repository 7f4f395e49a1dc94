// The one description of a game's state, for saves, rewind, hot reload and the state hash. It goes
// by name, so a snapshot opens in another version of the game; docs/saves.md gives the rules.
//
// Call these between frames. A snapshot holds all that later frames depend on, but for what a test
// or a tool has brought in: their own scripts, and the requests that the next frame will carry out.
#pragma once

#include "script/game/game.h"

enum { SNAPSHOT_MAX_BYTES = 512 * 1024 * 1024 };

typedef enum {
    RESTORE_ALL,  // For rewind and hot reload.
    RESTORE_SAVE, // What `lasts: always` stays as it is, and `just_loaded` is true next.
} RestoreMode;

// Adds the state to `out`, and changes nothing. Equal states give equal bytes. It fails, and adds
// the reason to `why`, if the texts and lists would pass the limit on state once each variable had
// a copy of its own.
bool game_snapshot(Game *game, Buffer *out, Buffer *why);

// The same, with all that another version of the game needs to find its way in it.
bool game_portable_snapshot(Game *game, Buffer *out, Buffer *why);

// A hash of the snapshot, which fails as that does.
bool game_hash(Game *game, uint64_t *hash, Buffer *why);

// Replaces the state with a snapshot's; a running test goes on. `bytes` may hold anything: if they
// are refused, the game is untouched and the reason is added to `why`. Whatever was lost to a
// change in the game is added to the warnings in its output.
bool game_restore(Game *game, const Buffer *bytes, RestoreMode mode, Buffer *why);

// Whether a game of that content could be restored from `bytes`; if not, adds the reason to `why`.
bool snapshot_is_sound(const Content *content, const Buffer *bytes, Buffer *why);

// Makes a game that has the snapshot's whole state, in half the time; or returns NULL. This is the
// way into other content. Its output names all that was lost, even if the game has
// `allow: [old-save]`. `options` must name no test.
Game *game_from_snapshot(const Content *content, GameOptions options, const Buffer *bytes,
                         Buffer *why);

// For a game that is fresh from a snapshot: starts each `auto` and `parallel` that a fault had
// stopped, whether or not its own commands have been edited.
void game_retry_stopped_scripts(Game *game);
