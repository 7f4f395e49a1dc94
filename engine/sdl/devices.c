#include "engine/sdl/devices.h"

#include "engine/containers/memory.h"

#include <string.h>

typedef enum { FROM_NOTHING, FROM_KEYBOARD, FROM_MOUSE, FROM_PAD, FROM_AXIS } Origin;

typedef struct {
    Origin origin;
    int code;
    int sign;
} SdlKey;

// By KeyCode.
static const SdlKey sdl_keys[] = {
    {FROM_NOTHING},
#define KEYBOARD(name, sdl) {FROM_KEYBOARD, SDL_SCANCODE_##sdl},
#define MOUSE(name, sdl) {FROM_MOUSE, SDL_BUTTON_##sdl},
#define PAD(name, sdl) {FROM_PAD, SDL_CONTROLLER_BUTTON_##sdl},
#define AXIS(name, sdl, sign) {FROM_AXIS, SDL_CONTROLLER_AXIS_##sdl, sign},
#include "engine/input/keys.def"
};

static KeyCode find_key(Origin origin, int code, int sign) {
    for (size_t key = 0; key < COUNT_OF(sdl_keys); key++) {
        const SdlKey *row = &sdl_keys[key];
        if (row->origin == origin && row->code == code && row->sign == sign) {
            return (KeyCode)key;
        }
    }
    return NO_KEY;
}

uint32_t devices_key_character(KeyCode key) {
    const SdlKey *row = &sdl_keys[key];
    SDL_Keycode code =
        row->origin == FROM_KEYBOARD ? SDL_GetKeyFromScancode((SDL_Scancode)row->code) : 0;
    return code & SDLK_SCANCODE_MASK ? 0 : (uint32_t)code;
}

void devices_open(Devices *devices) {
    *devices = (Devices){.takes_pads = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0};

    // Windows shows an input method's candidates only if it is asked to.
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");

    // Otherwise a Japanese input method would take the letter keys for itself.
    SDL_StopTextInput();
}

void devices_close(Devices *devices) {
    for (int32_t i = 0; i < devices->pads.count; i++) {
        SDL_GameControllerClose(devices->pads.items[i].controller);
    }
    ARRAY_FREE(&devices->pads);
    buffer_free(&devices->typing.composing);
    if (devices->takes_pads) {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
    *devices = (Devices){0};
}

static void set_key(Devices *devices, KeyCode key, bool is_down, KeyUse use) {
    if (is_down) {
        key_state_press(&devices->keys, key, use);
    } else {
        key_state_release(&devices->keys, key);
    }
}

static Pad *find_pad(const Devices *devices, SDL_JoystickID id) {
    for (int32_t i = 0; i < devices->pads.count; i++) {
        if (devices->pads.items[i].id == id) {
            return &devices->pads.items[i];
        }
    }
    return NULL;
}

static void set_pad_key(Devices *devices, Pad *pad, KeyCode key, bool is_down, KeyUse use) {
    if (!pad || pad->is_down[key] == is_down) {
        return;
    }
    pad->is_down[key] = is_down;
    for (int32_t i = 0; i < devices->pads.count; i++) {
        is_down |= devices->pads.items[i].is_down[key];
    }
    set_key(devices, key, is_down, use);
}

static void read_axis(Devices *devices, const SDL_ControllerAxisEvent *event, KeyUse use) {
    Pad *pad = find_pad(devices, event->which);
    for (int sign = -1; pad && sign <= 1; sign += 2) {
        KeyCode key = find_key(FROM_AXIS, event->axis, sign);
        double tilt = (double)(event->value * sign) / SDL_JOYSTICK_AXIS_MAX;
        set_pad_key(devices, pad, key, axis_is_down(tilt, pad->is_down[key]), use);
    }
}

// SDL announces the pads that were there from the start in the same way.
static void plug_in(Devices *devices, int device_index) {
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
    SDL_GameController *controller =
        find_pad(devices, id) ? NULL : SDL_GameControllerOpen(device_index);
    if (controller) {
        ARRAY_PUSH(&devices->pads, (Pad){.controller = controller, .id = id});
    }
}

static void unplug(Devices *devices, Pad *pad, KeyUse use) {
    if (!pad) {
        return;
    }
    for (int key = 0; key < KEY_CODE_LIMIT; key++) {
        set_pad_key(devices, pad, (KeyCode)key, false, use);
    }
    SDL_GameControllerClose(pad->controller);
    ARRAY_REMOVE(&devices->pads, (int32_t)(pad - devices->pads.items));
}

static void release_all(Devices *devices) {
    key_state_release_all(&devices->keys);
    typing_compose(&devices->typing, "");
    for (int32_t i = 0; i < devices->pads.count; i++) {
        memset(devices->pads.items[i].is_down, 0, sizeof devices->pads.items[i].is_down);
    }
}

// Alt+Tab must not open the game's menu on the way out.
static bool is_for_desktop(SDL_Keysym key) {
    return (key.mod & KMOD_GUI) || ((key.mod & KMOD_ALT) && key.scancode == SDL_SCANCODE_TAB);
}

static void read_keyboard(Devices *devices, const SDL_KeyboardEvent *event, KeyUse use) {
    KeyCode key = find_key(FROM_KEYBOARD, (int)event->keysym.scancode, 0);
    if (event->type == SDL_KEYUP) {
        devices->typing.drops_text = false;
        key_state_release(&devices->keys, key);
    } else if (!is_for_desktop(event->keysym) &&
               !typing_take_key(&devices->typing, &devices->keys, event, key, use.bindings) &&
               !event->repeat) {
        key_state_press(&devices->keys, key, use);
    }
}

void devices_read(Devices *devices, const SDL_Event *event, KeyUse use) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        read_keyboard(devices, &event->key, use);
        break;
    case SDL_TEXTINPUT:
        typing_add_text(&devices->typing, &devices->keys, event->text.text);
        break;
    case SDL_TEXTEDITING:
        typing_compose(&devices->typing, event->edit.text);
        break;
    case SDL_TEXTEDITING_EXT:
        typing_compose(&devices->typing, event->editExt.text);
        SDL_free(event->editExt.text);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        set_key(devices, find_key(FROM_MOUSE, event->button.button, 0),
                event->type == SDL_MOUSEBUTTONDOWN, use);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        set_pad_key(devices, find_pad(devices, event->cbutton.which),
                    find_key(FROM_PAD, event->cbutton.button, 0),
                    event->type == SDL_CONTROLLERBUTTONDOWN, use);
        break;
    case SDL_CONTROLLERAXISMOTION:
        read_axis(devices, &event->caxis, use);
        break;
    case SDL_CONTROLLERDEVICEADDED:
        plug_in(devices, event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        unplug(devices, find_pad(devices, event->cdevice.which), use);
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            release_all(devices);
        }
        break;
    default:
        break;
    }
}
