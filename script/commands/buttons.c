// Buttons and the mouse, a test's hands on them, and the player's choice of keys.
#include "engine/text/tr.h"
#include "engine/text/utf8.h"
#include "script/commands/handler.h"
#include "script/commands/ranges.h"
#include "script/game/values.h"

#include <string.h>

static const Domain key_domain = {TR_LATER("key"), .words = key_code_names};
static const Domain device_domain = {TR_LATER("device"), .words = device_names};

static bool give_whether_in(ButtonSet set, Value button, Value *result) {
    result->integer = (set & BUTTON_BIT(button.integer)) != 0;
    return true;
}

static HANDLER(is_held) {
    return give_whether_in(game->buttons.held, arguments[0], result);
}

static HANDLER(is_pressed) {
    return give_whether_in(game->buttons.pressed, arguments[0], result);
}

static HANDLER(is_released) {
    return give_whether_in(game->buttons.released, arguments[0], result);
}

static HANDLER(is_repeated) {
    return give_whether_in(game->buttons.repeated, arguments[0], result);
}

static HANDLER(get_has_control) {
    result->integer = game_has_control(game);
    return true;
}

static HANDLER(get_mouse_x) {
    result->integer = game->buttons.mouse_px.x;
    return true;
}

static HANDLER(get_mouse_y) {
    result->integer = game->buttons.mouse_px.y;
    return true;
}

static HANDLER(get_fullscreen) {
    result->integer = game->preferences.controls.is_fullscreen;
    return true;
}

static HANDLER(set_fullscreen) {
    controls_set_fullscreen(game, arguments[0].integer != 0);
    return true;
}

static ButtonSet button_set(const List *buttons) {
    ButtonSet set = 0;
    for (int32_t i = 0; i < buttons->count; i++) {
        set |= BUTTON_BIT(buttons->items[i].integer);
    }
    return set;
}

static bool lay_hands(Game *game, ButtonSet held, KeyCode key, int64_t frames) {
    if (!game->options.test) {
        vm_fail(&game->vm, "only-in-test", "only a test can press buttons in the player's place");
        return vm_cure(&game->vm, "to ask about a button, write `if: pressed(\"ok\")`");
    }
    game->rig.hands.input.held = held;
    game->rig.hands.input.key = key;
    game->rig.hands.frames_left = frames;
    game->rig.hands.typed_count = 0;
    return true;
}

static void point_hands(Game *game, Value given, int parameter, Value at) {
    if (GIVEN(given, parameter)) {
        game->rig.hands.input.mouse_px = at.pair;
    }
}

static HANDLER(hold) {
    int64_t frames = int_max(arguments[1].integer, 0);
    point_hands(game, arguments[3], 2, arguments[2]);
    script_wait_frames(game, frames);
    return lay_hands(game, button_set(arguments[0].list), NO_KEY, frames);
}

static HANDLER(press) {
    point_hands(game, arguments[2], 1, arguments[1]);
    script_wait_frames(game, 2);
    return lay_hands(game, button_set(arguments[0].list), NO_KEY, 1);
}

static HANDLER(press_key) {
    const Controls *controls = &game->preferences.controls;
    KeyCode key = (KeyCode)arguments[0].integer;
    script_wait_frames(game, 2);
    if (controls->is_listening) {
        return lay_hands(game, 0, key, 1);
    }
    return lay_hands(game, bindings_buttons_of(&controls->bindings, key), NO_KEY, 1);
}

enum { TYPE_TEXT_TEXT, TYPE_TEXT_HOLDING, TYPE_TEXT_AT, TYPE_TEXT_GIVEN };

static HANDLER(type_text) {
    Value given = arguments[TYPE_TEXT_GIVEN];
    const char *text = arguments[TYPE_TEXT_TEXT].text->bytes;
    int64_t count = (int64_t)utf8_count(text, strlen(text));
    if (count > TEST_MAX_TYPED) {
        return vm_fail(&game->vm, "out-of-range",
                       "`type_text` can type at most %d characters at a time", TEST_MAX_TYPED);
    }
    ButtonSet held =
        GIVEN(given, TYPE_TEXT_HOLDING) ? button_set(arguments[TYPE_TEXT_HOLDING].list) : 0;
    if (!lay_hands(game, held, NO_KEY, count)) {
        return false;
    }
    TestHands *hands = &game->rig.hands;
    while (*text != '\0') {
        hands->typed[hands->typed_count++] = utf8_next(&text);
    }
    point_hands(game, given, TYPE_TEXT_AT, arguments[TYPE_TEXT_AT]);
    script_wait_frames(game, count);
    return true;
}

static HANDLER(rebind) {
    controls_listen(game, (Rebinding){
                              .button = (int32_t)arguments[0].integer,
                              .adds = arguments[1].integer != 0,
                              .frames_left = int_max(arguments[2].integer, 0),
                          });
    return true;
}

static HANDLER(bind_keys) {
    const List *given = arguments[1].list;
    Binding keys = {0};
    for (int32_t i = 0; i < given->count; i++) {
        if (!binding_add(&keys, (KeyCode)given->items[i].integer)) {
            return vm_fail(&game->vm, "too-many-keys", "a button can have at most %d keys",
                           BINDING_MAX_KEYS);
        }
    }
    int32_t button = (int32_t)arguments[0].integer;
    Binding binding = game->preferences.controls.bindings.of[button];
    binding_replace(&binding, &keys);
    controls_bind(game, button, binding);
    return true;
}

static HANDLER(reset_keys) {
    controls_reset(game);
    return true;
}

// Adds the labels of at most `most` of a button's keys on one device.
static bool give_labels(Game *game, const Value *arguments, int32_t most, Value *result) {
    const Binding *binding = &game->preferences.controls.bindings.of[arguments[0].integer];
    Buffer *labels = &game->scratch.text;
    buffer_truncate(labels, 0);
    for (int32_t i = 0; i < binding->count && most > 0; i++) {
        if (key_code_device(binding->keys[i]) == (Device)arguments[1].integer) {
            buffer_add_text(labels, labels->length > 0 ? ", " : "");
            key_layout_label(&game->preferences.controls.layout, binding->keys[i], labels);
            most--;
        }
    }
    return give_text(game, buffer_text(labels), result);
}

static HANDLER(get_key_name) {
    return give_labels(game, arguments, 1, result);
}

static HANDLER(get_key_names) {
    return give_labels(game, arguments, BINDING_MAX_KEYS, result);
}

#define A_BUTTON \
    { "button", IS_NAME, NULL, "The name of a button.", &button_domain }
#define SOME_BUTTONS \
    { "buttons", IS_NAMES, NULL, "One button, or a list.", &button_domain }
#define MOUSE_AT \
    { "at", IS_PAIR, OPTIONAL, "Moves the mouse to this pixel of the screen first." }

static const Parameter one_button[] = {A_BUTTON};

static const Parameter button_and_device[] = {
    A_BUTTON,
    {"device", IS_NAME, "keyboard", "`keyboard`, which includes the mouse, or `pad`.",
     &device_domain},
};

static HANDLER(keep_presses) {
    game->buttons.keep_frames_left = (int32_t)arguments[0].integer;
    return true;
}

static const Builtin rows[] = {
    {"held", BUILTIN_FUNCTION, "Whether a button is down.", TAKES_ALL(one_button),
     .result = IS_BOOL, .run = is_held},
    {"pressed", BUILTIN_FUNCTION,
     "Whether a button went down in this frame, and no message or choice took the press.",
     TAKES_ALL(one_button), .result = IS_BOOL, .run = is_pressed},
    {"released", BUILTIN_FUNCTION, "Whether a button came up in this frame.", TAKES_ALL(one_button),
     .result = IS_BOOL, .run = is_released},
    {"repeated", BUILTIN_FUNCTION,
     "Like `pressed`, and true again ten times a second once the button has been held a while.",
     TAKES_ALL(one_button), .result = IS_BOOL, .run = is_repeated},
    {"has_control", BUILTIN_VALUE,
     "Whether the player can move: no foreground script is running and no window is open.",
     .result = IS_BOOL, .run = get_has_control},
    {"mouse.x", BUILTIN_VALUE, "Where the mouse is, in pixels from the left of the screen.",
     .result = IS_INT, .run = get_mouse_x},
    {"mouse.y", BUILTIN_VALUE, "Where the mouse is, in pixels from the top of the screen.",
     .result = IS_INT, .run = get_mouse_y},
    {"fullscreen", BUILTIN_VALUE, "Whether the game fills the screen. Kept for the next run.",
     .result = IS_BOOL, .run = get_fullscreen, .set = set_fullscreen},

    {"keep_presses", BUILTIN_COMMAND,
     "What is pressed or released in the next frames counts only in the frame after them.",
     TAKES({"keep_presses", IS_INT, NULL, "How many frames.", FROM_TO(0, TIMED_MAX_FRAMES)}),
     .run = keep_presses, .flags = CHANGES},
    {"rebind", BUILTIN_COMMAND,
     "Waits for the player to press a key, and makes it the button's key on that device.",
     TAKES(A_BUTTON, {"add", IS_BOOL, "false", "Keeps the button's other keys too."},
           {"frames", IS_INT, "300", "Gives up after this long; with 0, never."}),
     .run = rebind, .flags = WAITS | SPEAKS},
    {"bind", BUILTIN_COMMAND, "Gives a button new keys, on the devices that they belong to.",
     TAKES(A_BUTTON, {"keys", IS_NAMES, NULL, "One key, or a list.", &key_domain}),
     .run = bind_keys},
    {"reset_keys", BUILTIN_COMMAND, "Gives every button the keys that the game declares.",
     TAKES({"", IS_NOTHING}), .run = reset_keys},
    {"key_name", BUILTIN_FUNCTION,
     "A button's first key as the player's keyboard labels it, such as \"Z\"; empty if it has "
     "none.",
     TAKES_ALL(button_and_device), .result = IS_TEXT, .run = get_key_name},
    {"key_names", BUILTIN_FUNCTION, "All of a button's keys, such as \"Z, Space\".",
     TAKES_ALL(button_and_device), .result = IS_TEXT, .run = get_key_names},

    {"hold", BUILTIN_COMMAND, "In a test: holds buttons from the next frame, and waits meanwhile.",
     TAKES(SOME_BUTTONS, {"frames", IS_INT, "1", "How long they are held."}, MOUSE_AT), .run = hold,
     .flags = WAITS | WANTS_GIVEN},
    {"press", BUILTIN_COMMAND, "In a test: holds buttons for one frame, and lets go for one.",
     TAKES(SOME_BUTTONS, MOUSE_AT), .run = press, .flags = WAITS | WANTS_GIVEN},
    {"press_key", BUILTIN_COMMAND,
     "In a test: presses the buttons that a key works, or answers `rebind` with it.",
     TAKES({"key", IS_NAME, NULL, "The name of a key.", &key_domain}), .run = press_key,
     .flags = WAITS},
    {"type_text", BUILTIN_COMMAND, "In a test: types for `ask_name`, one character in each frame.",
     TAKES({"type_text", IS_TEXT, NULL, "The characters. A line break stands for Enter."},
           {"holding", IS_NAMES, OPTIONAL, "Buttons to hold meanwhile.", &button_domain}, MOUSE_AT),
     .run = type_text, .flags = WAITS | WANTS_GIVEN},
};

const Family button_family = FAMILY("Buttons and the mouse", rows);
