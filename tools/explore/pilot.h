// What the kinds of move share. No expression in them rolls twice unless C fixes the order, so
// every compiler takes the same steps.
#pragma once

#include "tools/explore/moves.h"

#define SIDEWAYS (BUTTON_BIT(BUTTON_LEFT) | BUTTON_BIT(BUTTON_RIGHT))
#define CLICKS (BUTTON_BIT(BUTTON_CLICK) | BUTTON_BIT(BUTTON_RIGHT_CLICK))

typedef struct {
    Tester *tester;
    const Hints *hints;
    Random *random;
    uint64_t habit;
    ButtonSet swung; // Is pressed now and then while it walks.
} Pilot;

static inline int64_t roll(const Pilot *pilot, int64_t low, int64_t high) {
    return random_between(pilot->random, low, high);
}

static inline bool chance(const Pilot *pilot, int percent) {
    return roll(pilot, 0, 99) < percent;
}

// From 1 to `most`, and most often small.
static inline int64_t roll_short(const Pilot *pilot, int64_t most) {
    return roll(pilot, 1, roll(pilot, 1, most));
}

static inline ButtonSet one_of(const Pilot *pilot, ButtonSet buttons) {
    for (int64_t i = buttons ? roll(pilot, 1, __builtin_popcountll(buttons)) : 0; i > 1; i--) {
        buttons &= buttons - 1;
    }
    return buttons & -buttons;
}

static inline ButtonSet arrow(Direction direction) {
    static const Button buttons[DIRECTION_COUNT] = {[DIRECTION_DOWN] = BUTTON_DOWN,
                                                    [DIRECTION_LEFT] = BUTTON_LEFT,
                                                    [DIRECTION_RIGHT] = BUTTON_RIGHT,
                                                    [DIRECTION_UP] = BUTTON_UP};
    return BUTTON_BIT(buttons[direction]);
}

// One of the game's own buttons, such as a weapon; or else `ok`.
static inline ButtonSet pick_tool(const Pilot *pilot) {
    const Content *content = pilot->tester->subject->content;
    int32_t dash = name_table_find(&content->buttons, DASH_BUTTON_NAME);
    ButtonSet tools =
        (pilot->hints->buttons & ~(ARROWS | CLICKS)) | (dash < 0 ? 0 : BUTTON_BIT(dash));
    return tools ? one_of(pilot, tools) : BUTTON_BIT(BUTTON_OK);
}

static inline int64_t frames_per_cell(const Tester *tester) {
    return to_subpixels(tester->game->world.terrain.map->cell_px.x) /
               int_max(tester_player(tester)->movement->speed, SUBPIXELS / 4) +
           1;
}

// answers.c: a choice, a number or a name.
void answer(const Pilot *pilot);

// errands.c: finds a way to an event and does something to it, or to a cell.
void go_on_errand(Pilot *pilot);
