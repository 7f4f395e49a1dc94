// The player's buttons, as a game sees them: by number, one frame at a time.
#pragma once

#include "engine/input/keys.h"
#include "engine/math/geometry.h"

#include <stdbool.h>
#include <stdint.h>

// The standard buttons, which every game has. A game's own follow, up to BUTTON_MAX_COUNT.
typedef enum {
    BUTTON_UP,
    BUTTON_DOWN,
    BUTTON_LEFT,
    BUTTON_RIGHT,
    BUTTON_OK,
    BUTTON_CANCEL,
    BUTTON_MENU,
    BUTTON_JUMP,
    BUTTON_ATTACK,
    BUTTON_CLICK,
    BUTTON_RIGHT_CLICK,
    BUTTON_STANDARD_COUNT,
} Button;

enum { BUTTON_MAX_COUNT = 64 };

// Ends with NULL.
extern const char *const standard_button_names[];

typedef uint64_t ButtonSet;

#define BUTTON_BIT(button) ((ButtonSet)1 << (button))

typedef enum { WINDOW_UNCHANGED, WINDOW_NORMAL, WINDOW_FULL } WindowChange;

// What Backspace and Enter type, in their turn among the characters.
enum { TYPED_ERASE = '\b', TYPED_ENTER = '\n' };

// All that the player does in one frame.
typedef struct {
    ButtonSet held;
    Point mouse_px; // On the game's screen.
    KeyCode key;    // Pressed while the game was waiting for one to bind; else NO_KEY.
    uint8_t window; // A WindowChange.
    uint32_t typed; // A character that was typed for a name, or 0.
} Input;

// A zeroed Buttons has nothing held.
typedef struct {
    ButtonSet held;
    ButtonSet pressed;
    ButtonSet released;
    ButtonSet repeated;    // Pressed, or held long enough to step through a menu again.
    int32_t steady_frames; // Since the last press.
    Point mouse_px;

    int32_t keep_frames_left; // Presses and releases are held back for this many more frames.
    ButtonSet kept_pressed;
    ButtonSet kept_released;
} Buttons;

// Starts a frame.
void buttons_read(Buttons *buttons, Input input, int32_t frames_per_second);

// Uses up this frame's presses, so that one press does one thing.
void buttons_take_presses(Buttons *buttons);

// Call it after buttons_read(). Holds back this frame's presses while `keep_frames_left` lasts, and
// delivers them all in the frame after that. With `forgets`, it drops them instead.
void buttons_pass_kept(Buttons *buttons, bool forgets);
