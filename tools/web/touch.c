#include "tools/web/touch.h"

#include "engine/containers/memory.h"
#include "tools/web/page.h"

static const struct {
    const char *key;
    const char *label;
} places[] = {
    {"pad_up", "▲"}, {"pad_down", "▼"}, {"pad_left", "◀"}, {"pad_right", "▶"},
    {"pad_a", "A"},  {"pad_b", "B"},    {"pad_x", "X"},    {"pad_start", "≡"},
};

// A key that works other buttons too would do more than its label says.
static KeyCode plainest_key(const Bindings *bindings, int32_t button) {
    const Binding *binding = &bindings->of[button];
    for (int i = 0; i < binding->count; i++) {
        if (bindings_buttons_of(bindings, binding->keys[i]) == BUTTON_BIT(button)) {
            return binding->keys[i];
        }
    }
    return binding->count > 0 ? binding->keys[0] : NO_KEY;
}

void touch_offer_keys(const Bindings *bindings, const NameTable *buttons) {
    // A tap on the picture is a click.
    ButtonSet offered = BUTTON_BIT(BUTTON_CLICK) | BUTTON_BIT(BUTTON_RIGHT_CLICK);
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        KeyCode key = key_code_find(places[i].key);
        ButtonSet worked = bindings_buttons_of(bindings, key);
        if (worked) {
            page_offer_key(key, places[i].key, places[i].label);
        }
        offered |= worked;
    }
    for (int32_t button = 0; button < buttons->names.count; button++) {
        KeyCode key = plainest_key(bindings, button);
        if (key != NO_KEY && !(offered & BUTTON_BIT(button))) {
            page_offer_key(key, "", buttons->names.items[button]);
        }
    }
}
