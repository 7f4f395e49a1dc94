#include "engine/input/key_state.h"

#include <string.h>

// The most presses to queue, so that a button hammered during a stall does not go on pressing
// itself.
enum { MOST_PRESSES_OWED = 3 };

// A worn stick rests well off centre. The gap between the two thresholds keeps it from chattering.
static const double tilt_to_press = 0.4;
static const double tilt_to_release = 0.3;

static ButtonSet buttons_down(const KeyState *state, const Bindings *bindings) {
    ButtonSet buttons = 0;
    for (int key = 0; key < KEY_CODE_LIMIT; key++) {
        if (state->is_down[key]) {
            buttons |= bindings_buttons_of(bindings, (KeyCode)key);
        }
    }
    return buttons;
}

void key_state_press(KeyState *state, KeyCode key, KeyUse use) {
    if (key == NO_KEY || state->is_down[key]) {
        return;
    }
    if (use.is_listening) {
        state->next.key = state->next.key == NO_KEY ? key : state->next.key;
        return;
    }
    ButtonSet pressed = bindings_buttons_of(use.bindings, key) & ~buttons_down(state, use.bindings);
    for (int button = 0; button < BUTTON_MAX_COUNT; button++) {
        if ((pressed & BUTTON_BIT(button)) && state->presses_owed[button] < MOST_PRESSES_OWED) {
            state->presses_owed[button]++;
        }
    }
    state->is_down[key] = true;
}

void key_state_release(KeyState *state, KeyCode key) {
    state->is_down[key] = false;
}

void key_state_release_all(KeyState *state) {
    memset(state->is_down, 0, sizeof state->is_down);
}

void key_state_type(KeyState *state, uint32_t typed) {
    if (state->typed_count < TYPED_MAX_OWED) {
        state->typed_owed[state->typed_count++] = typed;
    }
}

Input key_state_take_frame(KeyState *state, const Bindings *bindings) {
    Input input = state->next;
    input.held = buttons_down(state, bindings);
    for (int button = 0; button < BUTTON_MAX_COUNT; button++) {
        ButtonSet bit = BUTTON_BIT(button);
        if (state->presses_owed[button] == 0) {
            continue;
        }
        if (state->last_held & bit) {
            input.held &= ~bit; // The game must see it up before it can see it go down.
        } else {
            input.held |= bit;
            state->presses_owed[button]--;
        }
    }
    if (state->typed_count > 0) {
        input.typed = state->typed_owed[0];
        state->typed_count--;
        memmove(state->typed_owed, state->typed_owed + 1,
                (size_t)state->typed_count * sizeof(uint32_t));
    }
    state->last_held = input.held;
    state->next = (Input){.mouse_px = input.mouse_px};
    return input;
}

bool axis_is_down(double tilt, bool was_down) {
    return tilt >= (was_down ? tilt_to_release : tilt_to_press);
}
