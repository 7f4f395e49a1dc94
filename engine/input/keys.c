#include "engine/input/keys.h"

#include "engine/containers/memory.h"
#include "engine/containers/name_table.h"
#include "engine/text/suggest.h"

#include <stdbool.h>
#include <string.h>

const char *const key_code_names[] = {
    "none",
#define KEYBOARD(name, sdl) name,
#define MOUSE(name, sdl) name,
#define PAD(name, sdl) name,
#define AXIS(name, sdl, sign) name,
#include "engine/input/keys.def"
    NULL,
};

static const Device key_devices[] = {
    DEVICE_KEYBOARD,
#define KEYBOARD(name, sdl) DEVICE_KEYBOARD,
#define MOUSE(name, sdl) DEVICE_KEYBOARD,
#define PAD(name, sdl) DEVICE_PAD,
#define AXIS(name, sdl, sign) DEVICE_PAD,
#include "engine/input/keys.def"
};

_Static_assert(COUNT_OF(key_devices) <= KEY_CODE_LIMIT, "every key needs a KeyCode");

const char *const device_names[] = {"keyboard", "pad", NULL};

// Other common names of keys, for suggestions: these are too unlike ours to be found as
// misspellings.
static const char *const other_names[][2] = {
    {"return", "enter"},        {"esc", "escape"},    {"shift", "left_shift"},
    {"ctrl", "left_ctrl"},      {"alt", "left_alt"},  {"control", "left_ctrl"},
    {"click", "mouse_left"},    {"pad_lb", "pad_l1"}, {"pad_rb", "pad_r1"},
    {"pad_lt", "pad_l2"},       {"pad_rt", "pad_r2"}, {"start", "pad_start"},
    {"pad_back", "pad_select"},
};

KeyCode key_code_find(const char *name) {
    int32_t found = word_find(key_code_names, name);
    return found == NOT_FOUND ? NO_KEY : (KeyCode)found;
}

static const char *our_name_for(const char *name) {
    for (size_t i = 0; name && i < COUNT_OF(other_names); i++) {
        if (strcmp(name, other_names[i][0]) == 0) {
            return other_names[i][1];
        }
    }
    return NULL;
}

const char *key_code_suggest(const char *name) {
    Suggestion suggestion = {.wrong = name};
    suggest_offer_words(&suggestion, key_code_names + 1);
    for (size_t i = 0; i < COUNT_OF(other_names); i++) {
        suggest_offer(&suggestion, other_names[i][0]);
    }
    const char *ours = our_name_for(name) ? our_name_for(name) : our_name_for(suggestion.best);
    return ours ? ours : suggestion.best;
}

Device key_code_device(KeyCode key) {
    return key_devices[key];
}
