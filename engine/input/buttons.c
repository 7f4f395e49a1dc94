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

void buttons_pass_kept(Buttons *buttons, bool forgets) {
    if (buttons->keep_frames_left > 0 && !forgets) {
        buttons->keep_frames_left--;
        buttons->kept_released |= buttons->released & ~buttons->kept_pressed;
        buttons->kept_pressed |= buttons->pressed;
        buttons->released = 0;
        buttons_take_presses(buttons);
        return;
    }
    // A kept tap is held for this one frame, and so is released in the next.
    ButtonSet pressed = forgets ? 0 : buttons->kept_pressed;
    buttons->held |= pressed;
    buttons->pressed |= pressed;
    buttons->repeated |= pressed;
    buttons->released = (buttons->released & ~pressed) | buttons->kept_released;
    buttons->keep_frames_left = 0;
    buttons->kept_pressed = 0;
    buttons->kept_released = 0;
}
