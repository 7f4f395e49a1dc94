// SDL's keyboard, mouse and gamepad events -> keys going down and up.
#pragma once

#include "engine/containers/array.h"
#include "engine/sdl/typing.h"

#include <SDL.h>

typedef struct {
    SDL_GameController *controller;
    SDL_JoystickID id;
    bool is_down[KEY_CODE_LIMIT];
} Pad;

typedef struct {
    KeyState keys;
    Typing typing;
    ARRAY(Pad) pads; // All work alike: a key is down while it is down on any.
    bool takes_pads;
} Devices;

// Call it once a window is open. Where gamepads cannot be had, the keyboard works all the same.
void devices_open(Devices *devices);
void devices_close(Devices *devices);

// A KeyCharacterSource, for use once a window is open. In a browser SDL knows only the US layout.
uint32_t devices_key_character(KeyCode key);

// Takes any event of the game's window, or of none. Where the mouse is, is left to the caller.
void devices_read(Devices *devices, const SDL_Event *event, KeyUse use);
