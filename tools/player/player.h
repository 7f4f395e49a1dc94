// A game in a window. The caller owns the loop, so that a browser can own it too.
#pragma once

#include "engine/input/frame_clock.h"
#include "engine/sdl/devices.h"
#include "engine/sdl/speaker.h"
#include "engine/sdl/window.h"
#include "tools/host/project.h"
#include "tools/host/store.h"
#include "tools/player/error_log.h"
#include "tools/player/record_file.h"
#include "tools/watch/watch.h"

typedef struct {
    const char *game;
    const char *saves; // Each of these three may be NULL.
    const char *input;
    const char *record;
    const char *language;   // Or NULL.
    const char *edited_map; // As for watch_open().
    const char *start_map;
    const char *start_event; // Of that map, for the player to be put at; or NULL.
    bool debug;
    bool is_packed; // The game is packed for players, so F9 works only with `debug`.
    bool fullscreen;
    bool has_seed;
    uint64_t seed;
    int32_t scale;  // With 0, what suits the desktop.
    int64_t frames; // The player quits after this many frames.
    int64_t skipped_frames;
    bool prints_hashes;

    // For a page in a browser, which scales the picture, starts the sound and keeps the saves.
    bool is_in_page;
    // If set, is called in place of the notice.
    void (*on_error)(const char *log, const char *replay);

    void (*on_stored)(const char *name); // As Store's `on_change`.
    KeyCharacterSource *key_character;   // If set, is asked in place of SDL.
} PlayerOptions;

typedef struct {
    PlayerOptions options;
    Project project;
    Store store;
    Game *game;
    int64_t next_refresh_ns; // When to read the `lasts: always` values again.
    int64_t frames_run;      // Unlike the game's own count, it never goes back.

    // Input comes from `playback` until that ends, and then from the devices.
    InputLog playback;
    Devices devices;
    Rect caret_px;      // Where the input method was last told that a name is being typed.
    InputLog input_log; // All that the game has been given.
    RecordFile record_file;
    bool is_unrepeatable; // The game has been changed in a way that the input log does not hold.

    // While there is a debugger it owns `game`, whose content is then not the project's.
    Debugger *debugger;
    Watch *watch;
    Buffer watch_memory; // What the last watch window left for the next.
    bool was_paused;

    AssetCache *assets; // Outlives every reload.
    bool has_failed_assets;
    Speaker *speaker; // NULL if nothing can be heard.
    Window *window;
    DrawList draws;
    FrameClock clock;
    bool is_fullscreen;
    bool game_was_fullscreen; // The game's setting when the window last followed it.
    int32_t title_language;   // The language that the window's title is in.
    bool needs_drawing;
    bool is_closing;

    ErrorLog error_log;
    Buffer notice;        // The text about a run-time error, while it is shown.
    int64_t notice_frame; // `frames_run` when it last appeared.
    ButtonSet held_before;

    Status status;
    Buffer failure; // Why it could not start or go on, for someone who has no terminal.
} Player;

// Prints what is wrong, and returns whether the game has started. The player must not move
// afterwards, and is to be closed whatever the result.
bool player_open(Player *player, PlayerOptions options);

// Reads events, runs the frames that are due and draws the last. It never sleeps, though drawing
// may wait for the monitor. Returns false when the play is over.
bool player_tick(Player *player, int64_t now_ns);

// Returns the exit status. `failure` is left for the caller to show and free.
Status player_close(Player *player);
