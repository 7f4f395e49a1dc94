// What is printed on the keys of the player's keyboard. A key is a place, named as on a US
// keyboard, and a German or French keyboard has other letters in some of those places.
#pragma once

#include "engine/input/keys.h"

// The host hands a game its layout under this name, as it does settings. So a recording holds the
// layout, and plays the same on any keyboard.
#define KEY_LAYOUT_STORED_NAME "keyboard.txt"

// A zeroed KeyLayout is a US keyboard.
typedef struct {
    uint16_t characters[KEY_CODE_LIMIT]; // What each key types, or 0 if it is as on a US keyboard.
} KeyLayout;

// Asks the system what a key types with no Shift. Gives 0 if that is not known.
typedef uint32_t KeyCharacterSource(KeyCode key);

// Adds a line such as `z y` for each key that is unlike a US keyboard's.
void key_layout_describe(KeyCharacterSource *character_of, Buffer *out);

// Reads what key_layout_describe() wrote, and skips any other line.
KeyLayout key_layout_parse(const char *text);

// Adds the key's name as players read it: "Left Shift", or "Y" for `z` on a German keyboard.
void key_layout_label(const KeyLayout *layout, KeyCode key, Buffer *out);
