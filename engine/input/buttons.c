#include "engine/input/buttons.h"

#include <stddef.h>

enum { REPEAT_DELAY_MS = 400, REPEAT_PERIOD_MS = 100 };

const char *const standard_button_names[] = {
    "up",   "down", "left",   "right", "ok",          "cancel",
    "menu", "jump", "attack", "click", "right_click", NULL,
};

void buttons_read(Buttons *buttons, Input input, int32_t frames_per_second) {
    buttons->pressed = input.held & ~buttons->held;
    buttons->released = buttons->held & ~input.held;
    buttons->held = input.held;
    buttons->mouse_px = input.mouse_px;
    buttons->repeated = buttons->pressed;

    int32_t delay_frames = (int32_t)int_max(1, frames_per_second * REPEAT_DELAY_MS / 1000);
    int32_t period_frames = (int32_t)int_max(1, frames_per_second * REPEAT_PERIOD_MS / 1000);
    if (buttons->pressed || !buttons->held) {
        buttons->steady_frames = 0;
    } else if (++buttons->steady_frames >= delay_frames) {
        buttons->repeated = buttons->held;
        buttons->steady_frames = (int32_t)int_max(0, delay_frames - period_frames);
    }
}

void buttons_take_presses(Buttons *buttons) {
    buttons->pressed = 0;
    buttons->repeated = 0;
}
