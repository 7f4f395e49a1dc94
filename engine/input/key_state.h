// Turns keys that go down and up at any moment into one Input for each frame. No press is lost,
// however short it is and however late the frame comes.
#pragma once

#include "engine/input/bindings.h"

enum { TYPED_MAX_OWED = 128 };

// A zeroed KeyState has nothing down.
typedef struct {
    bool is_down[KEY_CODE_LIMIT];
    uint8_t presses_owed[BUTTON_MAX_COUNT]; // Presses that no frame has seen yet.
    ButtonSet last_held;
    Input next;                          // The next frame's input, except for `held` and `typed`.
    uint32_t typed_owed[TYPED_MAX_OWED]; // Each frame takes the first.
    int32_t typed_count;
} KeyState;

// What a key means just now.
typedef struct {
    const Bindings *bindings;
    bool is_listening; // It is to be given to the game as a key, and to work no button.
} KeyUse;

void key_state_press(KeyState *state, KeyCode key, KeyUse use);
void key_state_release(KeyState *state, KeyCode key);
void key_state_release_all(KeyState *state);

// Adds a character, TYPED_ERASE or TYPED_ENTER, unless too many are waiting.
void key_state_type(KeyState *state, uint32_t typed);

Input key_state_take_frame(KeyState *state, const Bindings *bindings);

// Whether a stick or trigger counts as a key that is down. `tilt` is from -1 to 1, and positive in
// the key's direction.
bool axis_is_down(double tilt, bool was_down);
