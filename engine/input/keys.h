// The keys of keyboards, mice and gamepads, which keys.def lists.
#pragma once

#include "engine/containers/buffer.h"

#include <stdint.h>

// A row of keys.def, counting from 1. Only its name is ever stored.
typedef uint8_t KeyCode;

enum { NO_KEY = 0, KEY_CODE_LIMIT = UINT8_MAX + 1 };

// The mouse counts as part of the keyboard: the same hands use both.
typedef enum { DEVICE_KEYBOARD, DEVICE_PAD } Device;

// Both end with NULL. The first name of a key is that of NO_KEY.
extern const char *const key_code_names[];
extern const char *const device_names[];

// NO_KEY if there is none of that name.
KeyCode key_code_find(const char *name);

// The known name that is most like `name`, or NULL.
const char *key_code_suggest(const char *name);

Device key_code_device(KeyCode key);
