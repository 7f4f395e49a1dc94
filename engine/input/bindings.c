#include "engine/input/bindings.h"

#include <string.h>

static const char *const usual_keys[BUTTON_STANDARD_COUNT][BINDING_MAX_KEYS] = {
    [BUTTON_UP] = {"up", "w", "pad_up", "stick_up"},
    [BUTTON_DOWN] = {"down", "s", "pad_down", "stick_down"},
    [BUTTON_LEFT] = {"left", "a", "pad_left", "stick_left"},
    [BUTTON_RIGHT] = {"right", "d", "pad_right", "stick_right"},
    [BUTTON_OK] = {"z", "enter", "space", "numpad_enter", "pad_a"},
    [BUTTON_CANCEL] = {"x", "escape", "backspace", "pad_b"},
    [BUTTON_MENU] = {"escape", "tab", "pad_start"},
    [BUTTON_JUMP] = {"z", "space", "pad_a"},
    [BUTTON_ATTACK] = {"x", "c", "pad_x"},
    [BUTTON_CLICK] = {"mouse_left"},
    [BUTTON_RIGHT_CLICK] = {"mouse_right"},
};

void bindings_init(Bindings *bindings) {
    *bindings = (Bindings){0};
    for (int32_t button = 0; button < BUTTON_STANDARD_COUNT; button++) {
        for (const char *const *name = usual_keys[button]; *name; name++) {
            binding_add(&bindings->of[button], key_code_find(*name));
        }
    }
}

static bool has_key(const Binding *binding, KeyCode key) {
    return memchr(binding->keys, key, binding->count) != NULL;
}

static bool has_device(const Binding *binding, Device device) {
    for (int32_t i = 0; i < binding->count; i++) {
        if (key_code_device(binding->keys[i]) == device) {
            return true;
        }
    }
    return false;
}

ButtonSet bindings_buttons_of(const Bindings *bindings, KeyCode key) {
    ButtonSet buttons = 0;
    for (int32_t button = 0; button < BUTTON_MAX_COUNT; button++) {
        if (has_key(&bindings->of[button], key)) {
            buttons |= BUTTON_BIT(button);
        }
    }
    return buttons;
}

bool binding_add(Binding *binding, KeyCode key) {
    if (key == NO_KEY || has_key(binding, key)) {
        return true;
    }
    if (binding->count == BINDING_MAX_KEYS) {
        return false;
    }
    binding->keys[binding->count++] = key;
    return true;
}

void binding_replace(Binding *binding, const Binding *keys) {
    Binding old = *binding;
    *binding = *keys;
    for (int32_t i = 0; keys->count > 0 && i < old.count; i++) {
        if (!has_device(keys, key_code_device(old.keys[i]))) {
            binding_add(binding, old.keys[i]);
        }
    }
}

bool bindings_match(const Binding *a, const Binding *b) {
    return a->count == b->count && memcmp(a->keys, b->keys, a->count) == 0;
}
