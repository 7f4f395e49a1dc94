#include "tools/explore/pilot.h"

bool has_untried_script(const Hints *hints, const Event *event) {
    const PageScripts *scripts = event_scripts(event);
    for (int32_t i = 0; event->placement && i < scripts->count; i++) {
        const PageScript *script = &scripts->items[i];
        if (script->trigger <= TRIGGER_EVENT_TOUCH &&
            !key_map_has(&hints->marks, mark_of_script(event->placement, script->function))) {
            return true;
        }
    }
    return false;
}

static void click(const Pilot *pilot) {
    Tester *tester = pilot->tester;
    Point screen_px = tester->subject->content->settings.screen_px;
    Point at = {(int32_t)roll(pilot, 0, screen_px.x - 1)};
    at.y = (int32_t)roll(pilot, 0, screen_px.y - 1);
    tester_step(tester, (Input){.mouse_px = at});
    tester_hold(tester, BUTTON_BIT(chance(pilot, 85) ? BUTTON_CLICK : BUTTON_RIGHT_CLICK), 1);
}

static bool wants_mouse(const Pilot *pilot) {
    return (pilot->hints->uses_mouse || (pilot->hints->buttons & CLICKS)) && chance(pilot, 15);
}

// For a script that reads the buttons itself.
static void fiddle(const Pilot *pilot) {
    ButtonSet known = (pilot->hints->buttons & ~CLICKS) | BUTTON_BIT(BUTTON_OK);
    ButtonSet buttons = chance(pilot, 40) ? BUTTON_BIT(BUTTON_OK) : one_of(pilot, known);
    buttons |= chance(pilot, 10) ? one_of(pilot, known | pilot->hints->menu_buttons) : 0;
    if (wants_mouse(pilot)) {
        click(pilot);
    } else if (tester_tap(pilot->tester, buttons) &&
               tester_hold(pilot->tester, buttons, chance(pilot, 15) ? roll_short(pilot, 60) : 0)) {
        tester_hold(pilot->tester, 0, roll_short(pilot, 6));
    }
}

static void wander(const Pilot *pilot) {
    Tester *tester = pilot->tester;
    ButtonSet held = chance(pilot, 12) ? 0 : one_of(pilot, ARROWS);
    held |= held && chance(pilot, 25) ? one_of(pilot, ARROWS) : 0;
    held |= chance(pilot, 10) ? pick_tool(pilot) : 0;
    if (tester_hold(tester, held, roll_short(pilot, 5 * frames_per_cell(tester))) &&
        chance(pilot, 40)) {
        ButtonSet button = chance(pilot, 50) ? BUTTON_BIT(BUTTON_OK) : pick_tool(pilot);
        tester_tap(tester, chance(pilot, 4) ? one_of(pilot, pilot->hints->menu_buttons) : button);
    }
}

// A run-up, a jump of some height, and some steering on the way down.
static void jump(const Pilot *pilot, ButtonSet way) {
    Tester *tester = pilot->tester;
    ButtonSet rising = BUTTON_BIT(BUTTON_JUMP) | (chance(pilot, 85) ? way : 0);
    ButtonSet falling = chance(pilot, 70) ? way : chance(pilot, 50) ? 0 : way ^ SIDEWAYS;
    bool goes_on = tester_hold(tester, way, roll_short(pilot, 24)) &&
                   tester_hold(tester, rising, roll(pilot, 4, 30));
    for (int64_t frames = roll(pilot, 0, 30); goes_on && frames > 0; frames--) {
        goes_on = !tester_player(tester)->on_ground && tester_hold(tester, falling, 1);
    }
}

static void scramble(const Pilot *pilot) {
    Tester *tester = pilot->tester;
    ButtonSet way = chance(pilot, 65) ? arrow(tester_player(tester)->facing) & SIDEWAYS : 0;
    way = way ? way : one_of(pilot, SIDEWAYS);
    ButtonSet perhaps_way = chance(pilot, 45) ? way : 0;
    int64_t kind = roll(pilot, 0, 99);
    if (kind < 12) {
        tester_hold(tester, 0, roll_short(pilot, 120));
    } else if (kind < 24) {
        ButtonSet climb = BUTTON_BIT(chance(pilot, 75) ? BUTTON_UP : BUTTON_DOWN);
        tester_hold(tester, climb | perhaps_way, roll(pilot, 4, 60));
    } else if (kind < 32) {
        tester_tap(tester, pick_tool(pilot) | perhaps_way);
    } else if (kind < 45) {
        tester_hold(tester, way, roll(pilot, 4, 50));
    } else {
        jump(pilot, way);
    }
}

static void use_control(Pilot *pilot) {
    const Actor *player = tester_player(pilot->tester);
    bool is_platformer = player->movement->kind == MOVEMENT_PLATFORMER;
    if (wants_mouse(pilot)) {
        click(pilot);
    } else if (!player->on_map || player->movement->kind == MOVEMENT_NONE) {
        fiddle(pilot);
    } else if (chance(pilot, is_platformer ? 4 : 25)) {
        wander(pilot);
    } else if (is_platformer) {
        scramble(pilot);
    } else {
        go_on_errand(pilot);
    }
}

void make_a_move(Tester *tester, const Hints *hints, Whim *whim) {
    Pilot pilot = {tester, hints, &whim->random, whim->habit};
    int64_t frames = tester->input.frames;
    if (tester->mode == MODE_CONTROL) {
        use_control(&pilot);
    } else if (tester->mode == MODE_ASKED) {
        answer(&pilot);
    } else if (tester->mode == MODE_POLLED) {
        fiddle(&pilot);
    } else if (stage_is_open(&tester->game->stage)) {
        tester_tap(tester, BUTTON_BIT(BUTTON_OK));
    } else if (chance(&pilot, 5)) { // The scene may wait for a script that reads a button.
        tester_tap(tester, one_of(&pilot, hints->buttons));
    }
    if (tester->input.frames == frames) {
        tester_hold(tester, 0, 1);
    }
}
