// Key input.
#include "tools/wolf/convert/parts.h"

enum { BASIC, KEYBOARD, PAD, MOUSE };
enum { WAITS_BIT = 7, ONE_CODE_BIT = 12, FIRST_KEY_CODE = 100, MOST_OWN_KEYS = 50 };

static const char *key_of_code(int32_t code) {
    // By their scan codes. The function keys that the player program keeps are left out.
    static const char *const keys[] = {
        NULL,
        "escape",
        "1",
        "2",
        "3",
        "4",
        "5",
        "6",
        "7",
        "8",
        "9",
        "0",
        "minus",
        "equals",
        "backspace",
        "tab",
        "q",
        "w",
        "e",
        "r",
        "t",
        "y",
        "u",
        "i",
        "o",
        "p",
        "left_bracket",
        "right_bracket",
        "enter",
        "left_ctrl",
        "a",
        "s",
        "d",
        "f",
        "g",
        "h",
        "j",
        "k",
        "l",
        "semicolon",
        "quote",
        "backquote",
        "left_shift",
        "backslash",
        "z",
        "x",
        "c",
        "v",
        "b",
        "n",
        "m",
        "comma",
        "period",
        "slash",
        "right_shift",
        "numpad_times",
        "left_alt",
        "space",
        NULL,
        "f1",
        "f2",
        "f3",
        "f4",
        "f5",
        "f6",
        "f7",
        "f8",
        NULL,
        "f10",
        NULL,
        NULL,
        "numpad_7",
        "numpad_8",
        "numpad_9",
        "numpad_minus",
        "numpad_4",
        "numpad_5",
        "numpad_6",
        "numpad_plus",
        "numpad_1",
        "numpad_2",
        "numpad_3",
        "numpad_0",
        "numpad_period",
        [156] = "numpad_enter",
        "right_ctrl",
        [181] = "numpad_slash",
        [184] = "right_alt",
        [199] = "home",
        "up",
        "page_up",
        [203] = "left",
        [205] = "right",
        [207] = "end",
        "down",
        "page_down",
        "insert",
        "delete",
    };
    int64_t scan = (int64_t)code - FIRST_KEY_CODE;
    return scan >= 0 && scan < (int64_t)COUNT_OF(keys) ? keys[scan] : NULL;
}

// Each key that is asked for by its code becomes a button of the game.
static bool add_key(Plan *plan, int32_t code) {
    const char *key = key_of_code(code);
    if (key && plan->key_codes.values.count < MOST_OWN_KEYS) {
        lookup_put_number(&plan->key_codes, plan->arena, code, (void *)key);
    }
    return lookup_get_number(&plan->key_codes, code) != NULL;
}

void add_common_keys(Plan *plan) {
    static const int32_t runs[][2] = {{300, 308}, {128, 138}, {142, 150}, {157, 157},
                                      {116, 125}, {101, 111}, {114, 115}};
    for (size_t i = 0; i < COUNT_OF(runs); i++) {
        for (int32_t code = runs[i][0]; code <= runs[i][1]; code++) {
            add_key(plan, code);
        }
    }
}

static const char *keyboard_buttons(Translator *t, const WolfCommand *command) {
    int32_t code = argument(command, 2);
    if (!wolf_bit(argument(command, 1), ONE_CODE_BIT) || code >= ADDRESS_FIRST) {
        t->plan->needs.any_key = true;
        fall_short(t, "only the commonest keys are watched");
        return FORMAT(t, "wolf.keyboard(%s)",
                      wolf_bit(argument(command, 1), ONE_CODE_BIT) ? number_of(t, code) : "");
    }
    if (!add_key(t->plan, code)) {
        fall_short(t, "this key cannot be a button");
    }
    return FORMAT(t, "wolf.keyboard(%d)", code);
}

static const char *basic_buttons(Translator *t, int32_t flags) {
    static const char *const ways[] = {"",
                                       "down left right up",
                                       "down left right up diagonals",
                                       "up",
                                       "down",
                                       "left",
                                       "right",
                                       "down up",
                                       "left right"};
    static const char *const mouse_buttons[] = {"click", "right_click", ""};
    static const char *const key_buttons[] = {"ok", "cancel", "sub"};
    bool is_mouse = wolf_bits(flags, 8, 4) == MOUSE;
    const char *list = "";
    for (int32_t i = 0; i < 3; i++) {
        const char *button = is_mouse ? mouse_buttons[i] : key_buttons[i];
        list = wolf_bit(flags, 4 + i) && *button ? FORMAT(t, "%s %s", list, button) : list;
    }
    if (!is_mouse && wolf_bits(flags, 0, 4) < (int32_t)COUNT_OF(ways) &&
        wolf_bits(flags, 0, 4) > 0) {
        list = FORMAT(t, "%s %s", list, ways[wolf_bits(flags, 0, 4)]);
    }
    return FORMAT(t, "\"%s\"", list + (*list == ' '));
}

void translate_key_input(Translator *t, const WolfCommand *command) {
    enum { MOUSE_X = 1, MOUSE_Y };
    int32_t flags = argument(command, 1);
    int32_t device = wolf_bits(flags, 8, 4);
    int32_t mouse_item = device == MOUSE ? wolf_bits(flags, 0, 4) : 0;
    Place place = place_at(t, argument(command, 0));
    if (wolf_bits(flags, 16, 3) != 0) {
        fall_short(t, "this way of reading a key is unknown");
    }
    if (device == PAD || device > MOUSE || mouse_item > MOUSE_Y) {
        fall_short(t, "a pad's own buttons and the mouse wheel cannot be asked");
        assign_number(t, place, "0");
        if (wolf_bit(flags, WAITS_BIT)) {
            emit_item(t, "wait", "1");
        }
        return;
    }
    if (mouse_item != 0) {
        assign_number(t, place, mouse_item == MOUSE_X ? "mouse.x" : "mouse.y");
        return;
    }
    const char *buttons =
        device == KEYBOARD ? keyboard_buttons(t, command) : basic_buttons(t, flags);
    if (!wolf_bit(flags, WAITS_BIT)) {
        assign_number(t, place, FORMAT(t, "wolf.held_key(%s)", buttons));
    } else if (place.target && !place.is_text) {
        emit_item(t, "set", "%s = wolf.await_key(%s)", place.target, buttons);
    } else {
        emit_item(t, "set", "wolf.chosen = wolf.await_key(%s)", buttons);
        assign_number(t, place, "wolf.chosen");
    }
}

void translate_ban_input(Translator *t, const WolfCommand *command) {
    enum { ALLOW, BAN_WALKING, BAN_ALL, ALL_WAYS = 15 };
    static const char *const buttons[] = {"ok",   "cancel", "sub",   NULL,
                                          "down", "left",   "right", "up"};
    int32_t flags = argument(command, 0);
    int32_t ban = wolf_bits(flags, 8, 8);
    if (wolf_bits(flags, 28, 4) != BASIC || ban > BAN_ALL) {
        fall_short(t, "a device or a single key cannot be banned");
        return;
    }
    int32_t ways = wolf_bits(flags, 4, 4);
    if (ban != ALLOW && ((ways != 0 && ways != ALL_WAYS) || wolf_bit(flags, 0))) {
        fall_short(t, "walking can be banned only in all directions, and talking not at all");
    }
    const char *list = "";
    for (int i = 0; i < (int)COUNT_OF(buttons); i++) {
        list = buttons[i] && wolf_bit(flags, i) ? FORMAT(t, "%s %s", list, buttons[i]) : list;
    }
    static const char *const functions[] = {"allow", "ban_walking", "ban"};
    emit_item(t, "call", "wolf.%s(\"%s\")", functions[ban], list + (*list == ' '));
}
