// Which keys work which buttons. One key may work several.
#pragma once

#include "engine/input/buttons.h"

enum { BINDING_MAX_KEYS = 15 };

typedef struct {
    uint8_t count;
    KeyCode keys[BINDING_MAX_KEYS];
} Binding;

typedef struct {
    Binding of[BUTTON_MAX_COUNT];
} Bindings;

// Gives the standard buttons their usual keys, and the others none.
void bindings_init(Bindings *bindings);

ButtonSet bindings_buttons_of(const Bindings *bindings, KeyCode key);

// Does nothing if the key is there already. Returns false if there is no room.
bool binding_add(Binding *binding, KeyCode key);

// Replaces the binding's keys with `keys`, but only on the devices that those belong to, so that a
// new key leaves the gamepad working. With no keys at all, it removes every one.
void binding_replace(Binding *binding, const Binding *keys);

bool bindings_match(const Binding *a, const Binding *b);
