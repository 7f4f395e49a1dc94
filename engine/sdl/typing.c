#include "engine/sdl/typing.h"

#include "engine/text/utf8.h"

void typing_set(Typing *typing, KeyState *keys, uint32_t window_id, bool is_on) {
    if (is_on != typing->is_on) {
        buffer_free(&typing->composing);
        *typing = (Typing){.is_on = is_on};
        keys->typed_count = 0;
    }

    // SDL has one switch for all windows, and it belongs to the one that has the keyboard.
    SDL_Window *focus = SDL_GetKeyboardFocus();
    bool has_switch = !focus || SDL_GetWindowID(focus) == window_id;
    if (has_switch && is_on && !SDL_IsTextInputActive()) {
        SDL_StartTextInput();
    } else if (has_switch && !is_on && SDL_IsTextInputActive()) {
        SDL_StopTextInput();
    }
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, has_switch && is_on ? "1" : "0");
}

static bool types_character(SDL_Scancode code) {
    return (code >= SDL_SCANCODE_A && code <= SDL_SCANCODE_0) ||
           (code >= SDL_SCANCODE_SPACE && code <= SDL_SCANCODE_SLASH) ||
           (code >= SDL_SCANCODE_KP_DIVIDE && code <= SDL_SCANCODE_NONUSBACKSLASH) ||
           code == SDL_SCANCODE_INTERNATIONAL1 || code == SDL_SCANCODE_INTERNATIONAL3;
}

bool typing_take_key(Typing *typing, KeyState *keys, const SDL_KeyboardEvent *event, KeyCode key,
                     const Bindings *bindings) {
    SDL_Scancode code = event->keysym.scancode;

    // A key that has been held since before the window opened must not fill the name.
    typing->drops_text = event->repeat && keys->is_down[key];
    if (!typing->is_on || typing->drops_text) {
        return false;
    }
    if (typing->composing.length > 0) {
        return true;
    }
    if (code == SDL_SCANCODE_BACKSPACE) {
        key_state_type(keys, TYPED_ERASE);
        return true;
    }
    if (code == SDL_SCANCODE_RETURN || code == SDL_SCANCODE_KP_ENTER) {
        if (!event->repeat) {
            key_state_type(keys, TYPED_ENTER);
        }
        return true;
    }
    if (!types_character(code)) {
        typing->is_picking |= code >= SDL_SCANCODE_RIGHT && code <= SDL_SCANCODE_UP;
        return false;
    }
    ButtonSet picks = BUTTON_BIT(BUTTON_OK) | BUTTON_BIT(BUTTON_CANCEL);
    typing->drops_text = typing->is_picking && (bindings_buttons_of(bindings, key) & picks);
    return !typing->drops_text;
}

void typing_add_text(Typing *typing, KeyState *keys, const char *text) {
    if (typing->is_on && !typing->drops_text) {
        typing->is_picking = false;
        buffer_truncate(&typing->composing, 0);
        while (*text != '\0') {
            key_state_type(keys, utf8_next(&text));
        }
    }
}

void typing_compose(Typing *typing, const char *text) {
    buffer_truncate(&typing->composing, 0);
    if (typing->is_on && *text != '\0') {
        typing->drops_text = false;
        buffer_add(&typing->composing, text, utf8_valid_length(text, SDL_strlen(text)));
    }
}
