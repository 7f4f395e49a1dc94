// The keyboard while a name is being typed. Each key is then either typing or a button, never both.
#pragma once

#include "engine/input/key_state.h"

#include <SDL.h>

// A zeroed Typing is off.
typedef struct {
    bool is_on;
    bool is_picking;  // The arrows were used last, so keys for `ok` and `cancel` work the grid.
    bool drops_text;  // The key that is down is a button.
    Buffer composing; // What the input method has not handed over yet.
} Typing;

// Turns it on or off, and the system's input method with it. Call it before events are read.
void typing_set(Typing *typing, KeyState *keys, uint32_t window_id, bool is_on);

// Returns whether the press was typing's, and so is to work no button.
bool typing_take_key(Typing *typing, KeyState *keys, const SDL_KeyboardEvent *event, KeyCode key,
                     const Bindings *bindings);

// The text that has been typed, and the whole of that being composed. Both do nothing while it is
// off.
void typing_add_text(Typing *typing, KeyState *keys, const char *text);
void typing_compose(Typing *typing, const char *text);
