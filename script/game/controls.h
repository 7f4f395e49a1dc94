// What the player has chosen: the keys of each button, and whether the game fills the screen. They
// are kept in the Storage, and change only by Input or by a script, so a recording repeats them.
#pragma once

#include "engine/input/bindings.h"
#include "engine/input/keys_layout.h"

typedef struct Game Game;

// What `rebind` waits to do with the next key.
typedef struct {
    int32_t button;
    bool adds;
    int64_t frames_left; // With 0 it waits for ever.
} Rebinding;

typedef struct {
    Bindings bindings;
    KeyLayout layout; // The host gives it; it is never stored.
    bool is_fullscreen;
    ButtonSet changed_buttons; // Since they were stored.
    bool has_changed_window;   // Likewise.
    bool is_listening;         // For a key to bind, which the host then gives as the Input's `key`.
    Rebinding rebinding;
} Controls;

// Takes the game's own bindings, and lays the player's stored choices over them.
void controls_load(Game *game);

// Writes them to the Storage if they have changed. It is called when a frame ends, and not at each
// change, because a write waits for the disk. A failure is a warning in the game's output.
void controls_store(Game *game);

void controls_bind(Game *game, int32_t button, Binding keys);
void controls_set_fullscreen(Game *game, bool is_fullscreen);

// Gives every button the keys that the game declares.
void controls_reset(Game *game);

// For the native of a command that SPEAKS: the script waits for a key, as if for an answer.
void controls_listen(Game *game, Rebinding rebinding);

// Part of the first step of a frame, after the buttons are read.
void controls_read(Game *game, Input input);

// Whether the game has a button for the dash, and it was pressed in this frame.
bool controls_dash_is_pressed(const Game *game);
