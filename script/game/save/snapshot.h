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

// The parts of the state, as bits.
typedef enum {
    STATE_CLOCK = 1 << 0,     // The frame, the random numbers, and other counts.
    STATE_MAP = 1 << 1,       // Which map it is.
    STATE_VARIABLES = 1 << 2, // The globals, and the tables' cells.
    STATE_EVENTS = 1 << 3,    // Which events there are, with their pages and self variables.
    STATE_WORLD = 1 << 4,     // With STATE_EVENTS, their actors; the camera, tiles and contacts.
    STATE_STAGE = 1 << 5,     // Pictures, effects and windows.
    STATE_MUSIC = 1 << 6,
    STATE_BUTTONS = 1 << 7,
    STATE_SCRIPTS = 1 << 8, // Where each waits, and its locals.
    STATE_ALL = (1 << 9) - 1,
} StatePart;

// A hash of those parts of the snapshot, which fails as that does.
bool game_hash(Game *game, unsigned parts, uint64_t *hash, Buffer *why);

// Replaces the state with a snapshot's; a running test goes on. `bytes` may hold anything: if they
// are refused, the game is untouched and the reason is added to `why`. Whatever was lost to a
// change in the game is added to the warnings in its output.
bool game_restore(Game *game, const Buffer *bytes, RestoreMode mode, Buffer *why);

// Whether the game could be restored from `bytes`; if not, adds the reason to `why`.
bool snapshot_is_sound(const Game *game, const Buffer *bytes, Buffer *why);

// Likewise for a game of other content.
bool snapshot_fits(const Content *content, const Buffer *bytes, Buffer *why);

// Makes a game that has the snapshot's whole state, in half the time; or returns NULL. This is the
// way into other content. Its output names all that was lost, even if the game has
// `allow: [old-save]`. `options` must name no test.
Game *game_from_snapshot(const Content *content, GameOptions options, const Buffer *bytes,
                         Buffer *why);

// The same, but quicker, for the content of a game that exists.
Game *game_like_from_snapshot(const Game *model, GameOptions options, const Buffer *bytes,
                              Buffer *why);

// For a game that is fresh from a snapshot: starts each `auto` and `parallel` that a fault had
// stopped, whether or not its own commands have been edited.
void game_retry_stopped_scripts(Game *game);
