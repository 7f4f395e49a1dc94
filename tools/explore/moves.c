// No expression here rolls twice unless C fixes the order, so every compiler takes the same steps.
#include "tools/explore/moves.h"

#include "engine/text/utf8.h"
#include "tools/explore/blocks.h"

#include <string.h>

enum { STUCK_FRAMES = 8, ERRAND_MAX_WAYS = 6 };

static const Button buttons_by_direction[DIRECTION_COUNT] = {
    [DIRECTION_DOWN] = BUTTON_DOWN,
    [DIRECTION_LEFT] = BUTTON_LEFT,
    [DIRECTION_RIGHT] = BUTTON_RIGHT,
    [DIRECTION_UP] = BUTTON_UP,
};

#define SIDEWAYS (BUTTON_BIT(BUTTON_LEFT) | BUTTON_BIT(BUTTON_RIGHT))
#define CLICKS (BUTTON_BIT(BUTTON_CLICK) | BUTTON_BIT(BUTTON_RIGHT_CLICK))

typedef struct {
    Tester *tester;
    const Hints *hints;
    Random *random;
    uint64_t habit;
    ButtonSet swung; // Is pressed now and then while it walks.
} Mover;

static int64_t roll(const Mover *mover, int64_t low, int64_t high) {
    return random_between(mover->random, low, high);
}

static bool chance(const Mover *mover, int percent) {
    return roll(mover, 0, 99) < percent;
}

// From 1 to `most`, and most often small.
static int64_t roll_short(const Mover *mover, int64_t most) {
    return roll(mover, 1, roll(mover, 1, most));
}

static ButtonSet one_of(const Mover *mover, ButtonSet buttons) {
    for (int64_t i = buttons ? roll(mover, 1, __builtin_popcountll(buttons)) : 0; i > 1; i--) {
        buttons &= buttons - 1;
    }
    return buttons & -buttons;
}

static ButtonSet arrow(Direction direction) {
    return BUTTON_BIT(buttons_by_direction[direction]);
}

// One of the game's own buttons, such as a weapon; or else `ok`.
static ButtonSet pick_tool(const Mover *mover) {
    const Content *content = mover->tester->subject->content;
    int32_t dash = name_table_find(&content->buttons, DASH_BUTTON_NAME);
    ButtonSet tools =
        (mover->hints->buttons & ~(ARROWS | CLICKS)) | (dash < 0 ? 0 : BUTTON_BIT(dash));
    return tools ? one_of(mover, tools) : BUTTON_BIT(BUTTON_OK);
}

// ---- Windows ----

// One that is not disabled, unless all are.
static int32_t pick_row(const Mover *mover, const Choice *choice) {
    uint64_t pick = random_next(mover->random);
    if (mover->habit % 2 == 0 && chance(mover, 90)) {
        const char *first = choice->rows[0].text ? choice->rows[0].text : "";
        pick = key_with(mover->habit, hash_bytes(HASH_START, first, strlen(first)));
    }
    int32_t row = pick % 4 == 0 ? 0 : (int32_t)(pick / 4 % (uint64_t)choice->row_count);
    for (int32_t i = 0; i < choice->row_count && choice->rows[row].disabled; i++) {
        row = (row + 1) % choice->row_count;
    }
    return row;
}

static void choose(const Mover *mover) {
    Tester *tester = mover->tester;
    const Choice *choice = &tester->game->stage.dialog.choice.asked;
    if (choice->can_cancel && roll(mover, 0, choice->row_count + 8) == 0) {
        tester_tap(tester, BUTTON_BIT(BUTTON_CANCEL));
        return;
    }
    int64_t wanted = pick_row(mover, choice);
    int32_t columns = (int32_t)int_max(choice->columns, 1);
    for (int32_t i = 0; i < 100 && choice->cursor != wanted; i++) {
        bool is_level = choice->cursor / columns == wanted / columns;
        Direction way = direction_along(is_level ? AXIS_X : AXIS_Y, wanted - choice->cursor);
        if (!tester_tap(tester, arrow(way)) || tester->game->stage.dialog.open != DIALOG_CHOICE) {
            return;
        }
    }
    bool adjusts = choice->rows[choice->cursor].adjusts && chance(mover, 30);
    tester_tap(tester, BUTTON_BIT(adjusts ? BUTTON_LEFT : BUTTON_OK));
}

static const Guess *pick_guess(const Mover *mover, bool is_text) {
    const Hints *hints = mover->hints;
    for (int i = 0; i < 3 && hints->guesses.count > 0; i++) {
        const Guess *guess =
            &hints->guesses.items[hints->guesses.count - roll_short(mover, hints->guesses.count)];
        if ((guess->text[0] != '\0') == is_text) {
            return guess;
        }
    }
    return NULL;
}

static void enter_number(const Mover *mover) {
    Tester *tester = mover->tester;
    const NumberState *number = &tester->game->stage.dialog.number;
    const NumberEntry *entry = &number->asked;
    const Guess *guess = chance(mover, 70) ? pick_guess(mover, false) : NULL;
    int64_t limits[] = {entry->low, entry->high, entry->value,
                        roll(mover, entry->low, entry->high)};
    int64_t wanted = guess ? guess->number : limits[int_min(roll(mover, 0, 6), 3)];
    wanted = int_clamp(wanted, entry->low, entry->high);
    for (int32_t i = 0; i < 20 * NUMBER_MAX_DIGITS && entry->value != wanted; i++) {
        int32_t digit = 0; // The highest that is wrong.
        for (int64_t unit = 10; wanted / unit != entry->value / unit; unit *= 10) {
            digit++;
        }
        Direction way = digit != number->digit ? direction_along(AXIS_X, number->digit - digit)
                                               : direction_along(AXIS_Y, entry->value - wanted);
        if (!tester_tap(tester, arrow(way)) || tester->game->stage.dialog.open != DIALOG_NUMBER) {
            return;
        }
    }
    tester_tap(tester,
               BUTTON_BIT(entry->can_cancel && chance(mover, 10) ? BUTTON_CANCEL : BUTTON_OK));
}

static bool type(Tester *tester, uint32_t letter) {
    return tester_step(tester,
                       (Input){.mouse_px = tester->game->buttons.mouse_px, .typed = letter}) &&
           tester->game->stage.dialog.open == DIALOG_NAME;
}

static void enter_name(const Mover *mover) {
    Tester *tester = mover->tester;
    const NameEntry *entry = &tester->game->stage.dialog.name.asked;
    const Guess *guess = chance(mover, 70) ? pick_guess(mover, true) : NULL;
    const char *text = guess ? guess->text : "Qz";
    bool is_open = true;
    for (int i = 0; is_open && i < NAME_MAX_LETTERS && entry->text && *entry->text; i++) {
        is_open = type(tester, TYPED_ERASE);
    }
    while (is_open && *text != '\0') {
        is_open = type(tester, utf8_next(&text));
    }
    if (is_open) {
        type(tester, TYPED_ENTER);
    }
}

static void answer(const Mover *mover) {
    Tester *tester = mover->tester;
    DialogKind open = tester->game->stage.dialog.open;
    if (tester->game->preferences.controls.is_listening) {
        tester->has_stopped = true; // Another key for a button leads nowhere new.
    } else if (tester->game->stage.dialog.is_hidden) {
        tester_tap(tester, BUTTON_BIT(BUTTON_OK) | one_of(mover, mover->hints->menu_buttons));
    } else if (open == DIALOG_CHOICE) {
        choose(mover);
    } else if (open == DIALOG_NUMBER) {
        enter_number(mover);
    } else {
        enter_name(mover);
    }
}

static void click(const Mover *mover) {
    Tester *tester = mover->tester;
    Point screen_px = tester->subject->content->settings.screen_px;
    Point at = {(int32_t)roll(mover, 0, screen_px.x - 1)};
    at.y = (int32_t)roll(mover, 0, screen_px.y - 1);
    tester_step(tester, (Input){.mouse_px = at});
    tester_hold(tester, BUTTON_BIT(chance(mover, 85) ? BUTTON_CLICK : BUTTON_RIGHT_CLICK), 1);
}

static bool wants_mouse(const Mover *mover) {
    return (mover->hints->uses_mouse || (mover->hints->buttons & CLICKS)) && chance(mover, 15);
}

// For a script that reads the buttons itself.
static void fiddle(const Mover *mover) {
    ButtonSet known = (mover->hints->buttons & ~CLICKS) | BUTTON_BIT(BUTTON_OK);
    ButtonSet buttons = chance(mover, 40) ? BUTTON_BIT(BUTTON_OK) : one_of(mover, known);
    buttons |= chance(mover, 10) ? one_of(mover, known | mover->hints->menu_buttons) : 0;
    if (wants_mouse(mover)) {
        click(mover);
    } else if (tester_tap(mover->tester, buttons) &&
               tester_hold(mover->tester, buttons, chance(mover, 15) ? roll_short(mover, 60) : 0)) {
        tester_hold(mover->tester, 0, roll_short(mover, 6));
    }
}

// ---- Walking ----

static ButtonSet swing(const Mover *mover) {
    return mover->tester->input.frames % 6 == 0 ? mover->swung : 0;
}

// Holds the arrows until the player's feet are there. Returns false if something stops it.
static bool walk_to(const Mover *mover, Point position) {
    Tester *tester = mover->tester;
    int32_t map = tester->game->map;
    int64_t least_left = INT64_MAX;
    for (int stuck_frames = 0; stuck_frames < STUCK_FRAMES * (mover->swung ? 4 : 1);
         stuck_frames++) {
        const Actor *player = tester_player(tester);
        bool is_grid = player->movement->kind == MOVEMENT_GRID;
        int64_t dx = (int64_t)position.x - player->position.x;
        int64_t dy = (int64_t)position.y - player->position.y;
        int64_t slack = player->movement->speed / (is_grid ? 1 : 2);
        ButtonSet held = (llabs(dx) > slack ? arrow(direction_along(AXIS_X, dx)) : 0) |
                         (llabs(dy) > slack ? arrow(direction_along(AXIS_Y, dy)) : 0);
        if (held == 0 && !(is_grid && player->moving)) {
            return true;
        }
        if (llabs(dx) + llabs(dy) < least_left) {
            least_left = llabs(dx) + llabs(dy);
            stuck_frames = 0;
        }
        if (!tester_hold(tester, held | swing(mover), 1) || tester->game->map != map) {
            return false;
        }
    }
    return false;
}

// To a place beside the event, or with NO_ACTOR to the cell; or as near as there is a way.
static bool find_way_to(const Mover *mover, Point cell, ActorId event) {
    Tester *tester = mover->tester;
    World *world = &tester->game->world;
    for (int i = 0; i < ERRAND_MAX_WAYS; i++) {
        Way way = world_plan_way(world, tester_player(tester), cell, world_actor(world, event));
        Point at = tester_cell(tester);
        for (int32_t step = 0; step < way.count; step++) {
            Point offset = direction_step(way.steps[step]);
            at = (Point){at.x + offset.x, at.y + offset.y};
            bool may_turn =
                step == 0 || step + 1 == way.count || way.steps[step + 1] != way.steps[step];
            if (may_turn && !walk_to(mover, map_feet_position(world->terrain.map, at.x, at.y))) {
                return false;
            }
        }
        if (way.count < WAY_MAX_STEPS) {
            break;
        }
    }
    return true;
}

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

// How much the event draws the tester.
static int64_t pull_of(const Mover *mover, ActorId id, bool prefers_near) {
    const Game *game = mover->tester->game;
    const Actor *actor = world_actor(&game->world, id);
    if (!actor || !actor->on_map) {
        return 0;
    }
    const Traits *traits = actor->traits;
    bool is_usable = (traits->answers || traits->feels_touch);
    int64_t pull = is_like_a_block(actor) ? 24 : is_usable ? 6 : traits->feels_hits ? 3 : 0;
    if (is_like_a_block(actor) &&
        is_spot_for_block(&game->world, map_feet_cell(game->world.terrain.map, actor->position))) {
        pull = 1;
    }
    pull *= has_untried_script(mover->hints, game_event(game, id)) ? 3 : 1;
    Point offset = actors_offset(&game->world, tester_player(mover->tester), actor);
    int64_t cells =
        to_pixels(llabs(offset.x) + llabs(offset.y)) / game->world.terrain.map->cell_px.x;
    int64_t reach = 4 + int_min(cells, 1000);
    return prefers_near ? pull * 1000000 / (reach * reach * reach) : pull * (is_usable ? 8 : 1);
}

static ActorId pick_event(const Mover *mover, bool prefers_near) {
    const Events *events = &mover->tester->game->events;
    ActorId picked = NO_ACTOR;
    int64_t total = 0;
    for (int32_t i = 0; i < events->placed.count + events->spawned.count; i++) {
        ActorId id = event_here(mover->tester->game, i);
        int64_t pull = pull_of(mover, id, prefers_near);
        total += pull;
        picked = pull > 0 && roll(mover, 1, total) <= pull ? id : picked;
    }
    return picked;
}

// From the player to the event. False if that has gone.
static bool find_offset(const Mover *mover, ActorId id, Point *offset) {
    const World *world = &mover->tester->game->world;
    const Actor *actor = world_actor(world, id);
    if (actor && actor->on_map) {
        *offset = actors_offset(world, tester_player(mover->tester), actor);
    }
    return actor && actor->on_map;
}

static int64_t frames_per_cell(const Tester *tester) {
    return to_subpixels(tester->game->world.terrain.map->cell_px.x) /
               int_max(tester_player(tester)->movement->speed, SUBPIXELS / 4) +
           1;
}

static Point cell_of(const Mover *mover, ActorId id) {
    const World *world = &mover->tester->game->world;
    const Actor *actor = world_actor(world, id);
    return actor && actor->on_map ? map_feet_cell(world->terrain.map, actor->position)
                                  : (Point){-1, -1};
}

static void push_block(const Mover *mover, ActorId id) {
    Tester *tester = mover->tester;
    World *world = &tester->game->world;
    Way pushes = plan_pushes(world, world_actor(world, id), mover->random);
    for (int32_t i = 0; i < pushes.count; i++) {
        Point from = cell_of(mover, id);
        Point step = direction_step(pushes.steps[i]);
        Point behind = {from.x - step.x, from.y - step.y};
        bool turns = i == 0 || pushes.steps[i] != pushes.steps[i - 1];
        if (turns &&
            (!find_way_to(mover, behind, NO_ACTOR) || !point_equals(tester_cell(tester), behind))) {
            return;
        }
        for (int64_t frames = 0; point_equals(cell_of(mover, id), from); frames++) {
            const Actor *block = world_actor(world, id);
            ButtonSet held = block && block->moving ? 0 : arrow(pushes.steps[i]);
            if (frames > 4 * frames_per_cell(tester) + 30 || !tester_hold(tester, held, 1)) {
                return;
            }
        }
        for (int frames = 0;
             frames < 60 && world_actor(world, id) && world_actor(world, id)->moving; frames++) {
            if (!tester_hold(tester, 0, 1)) {
                return;
            }
        }
    }
}

// Walks up to an event, and then talks to it, touches it, leans on it or shoots at it.
static void run_errand(const Mover *mover, ActorId id) {
    Tester *tester = mover->tester;
    bool answers = world_actor(&tester->game->world, id)->traits->answers;
    bool shoots = !answers && mover->hints->buttons != 0 && chance(mover, 40);
    Point cell = cell_of(mover, id);
    Point side = direction_step((Direction)roll(mover, 0, DIRECTION_COUNT - 1));
    int32_t away = shoots ? (int32_t)roll(mover, 2, 7) : 1;
    bool takes_side = shoots || chance(mover, 25);
    cell = (Point){cell.x + side.x * away, cell.y + side.y * away};
    Point offset;
    if (!find_way_to(mover, cell, takes_side ? NO_ACTOR : id) || !find_offset(mover, id, &offset)) {
        return;
    }
    ButtonSet toward = arrow(direction_toward(offset.x, offset.y));
    bool goes_on =
        tester_hold(tester, toward, shoots ? 1 : roll(mover, 1, 2 * frames_per_cell(tester)));
    ButtonSet button = answers && chance(mover, 85) ? BUTTON_BIT(BUTTON_OK) : pick_tool(mover);
    button = chance(mover, 5) ? one_of(mover, mover->hints->menu_buttons) : button;
    for (int64_t i = roll_short(mover, 4); goes_on && i > 0; i--) {
        goes_on = tester_tap(tester, button) && tester_hold(tester, 0, roll(mover, 2, 20));
    }
}

// Heads straight for an event that may be moving, and strikes when it is near.
static void attack(const Mover *mover, ActorId id) {
    ButtonSet tool = pick_tool(mover);
    int64_t cell = to_subpixels(mover->tester->game->world.terrain.map->cell_px.x);
    int64_t reach = cell * (chance(mover, 70) ? 2 : 8);
    Point offset;
    for (int64_t i = roll(mover, 4, 24); i > 0 && find_offset(mover, id, &offset); i--) {
        bool is_across = abs(offset.x) > abs(offset.y);
        int64_t aside = is_across ? offset.y : offset.x;
        bool is_near = llabs(is_across ? offset.x : offset.y) < reach;
        bool lines_up = llabs(aside) > cell * 2 / 3;
        ButtonSet toward = arrow(direction_toward(offset.x, offset.y));
        ButtonSet sideways = arrow(direction_along(is_across ? AXIS_Y : AXIS_X, aside));
        ButtonSet held = lines_up ? sideways | (is_near ? 0 : toward) : toward;
        if (!tester_hold(mover->tester, held, 3) ||
            !tester_hold(mover->tester, held | (is_near && !lines_up ? tool : 0), 1)) {
            return;
        }
    }
}

// To a cell within a screen or so, and by choice one where it has never stood.
static void stroll(const Mover *mover) {
    const Game *game = mover->tester->game;
    const Map *map = game->world.terrain.map;
    Point from = tester_cell(mover->tester);
    int64_t reach = roll(mover, 2, 20);
    Point cell = from;
    for (int i = 0; i < 8; i++) {
        cell.x = (int32_t)int_clamp(from.x + roll(mover, -reach, reach), 0, map->size.x - 1);
        cell.y = (int32_t)int_clamp(from.y + roll(mover, -reach, reach), 0, map->size.y - 1);
        if (!terrain_is_blocked(&game->world.terrain, cell.x, cell.y) &&
            !key_map_has(&mover->hints->marks, mark_of_cell(game->map, cell))) {
            break;
        }
    }
    find_way_to(mover, cell, NO_ACTOR);
}

static void wander(const Mover *mover) {
    Tester *tester = mover->tester;
    ButtonSet held = chance(mover, 12) ? 0 : one_of(mover, ARROWS);
    held |= held && chance(mover, 25) ? one_of(mover, ARROWS) : 0;
    held |= chance(mover, 10) ? pick_tool(mover) : 0;
    if (tester_hold(tester, held, roll_short(mover, 5 * frames_per_cell(tester))) &&
        chance(mover, 40)) {
        ButtonSet button = chance(mover, 50) ? BUTTON_BIT(BUTTON_OK) : pick_tool(mover);
        tester_tap(tester, chance(mover, 4) ? one_of(mover, mover->hints->menu_buttons) : button);
    }
}

// A run-up, a jump of some height, and some steering on the way down.
static void jump(const Mover *mover, ButtonSet way) {
    Tester *tester = mover->tester;
    ButtonSet rising = BUTTON_BIT(BUTTON_JUMP) | (chance(mover, 85) ? way : 0);
    ButtonSet falling = chance(mover, 70) ? way : chance(mover, 50) ? 0 : way ^ SIDEWAYS;
    bool goes_on = tester_hold(tester, way, roll_short(mover, 24)) &&
                   tester_hold(tester, rising, roll(mover, 4, 30));
    for (int64_t frames = roll(mover, 0, 30); goes_on && frames > 0; frames--) {
        goes_on = !tester_player(tester)->on_ground && tester_hold(tester, falling, 1);
    }
}

static void scramble(const Mover *mover) {
    Tester *tester = mover->tester;
    ButtonSet way = chance(mover, 65) ? arrow(tester_player(tester)->facing) & SIDEWAYS : 0;
    way = way ? way : one_of(mover, SIDEWAYS);
    ButtonSet perhaps_way = chance(mover, 45) ? way : 0;
    int64_t kind = roll(mover, 0, 99);
    if (kind < 12) {
        tester_hold(tester, 0, roll_short(mover, 120));
    } else if (kind < 24) {
        ButtonSet climb = BUTTON_BIT(chance(mover, 75) ? BUTTON_UP : BUTTON_DOWN);
        tester_hold(tester, climb | perhaps_way, roll(mover, 4, 60));
    } else if (kind < 32) {
        tester_tap(tester, pick_tool(mover) | perhaps_way);
    } else if (kind < 45) {
        tester_hold(tester, way, roll(mover, 4, 50));
    } else {
        jump(mover, way);
    }
}

static void use_control(Mover *mover) {
    Tester *tester = mover->tester;
    const Actor *player = tester_player(tester);
    bool is_armed = (mover->hints->buttons & ~(ARROWS | CLICKS)) != 0;
    int64_t kind = roll(mover, 0, 99);
    if (wants_mouse(mover)) {
        click(mover);
    } else if (!player->on_map || player->movement->kind == MOVEMENT_NONE) {
        fiddle(mover);
    } else if (player->movement->kind == MOVEMENT_PLATFORMER) {
        (kind < 4 ? wander : scramble)(mover);
    } else if (kind < 25) {
        wander(mover);
    } else {
        mover->swung = is_armed && chance(mover, 30) ? pick_tool(mover) : 0;
        ActorId id = kind < 40 ? NO_ACTOR : pick_event(mover, kind >= 50);
        const Actor *actor = world_actor(&tester->game->world, id);
        if (!actor) {
            stroll(mover);
        } else if (is_like_a_block(actor) && chance(mover, 85)) {
            push_block(mover, id);
        } else if (is_armed && kind >= 70 && actor->traits->feels_hits) {
            attack(mover, id);
        } else {
            run_errand(mover, id);
        }
    }
}

void make_a_move(Tester *tester, const Hints *hints, Whim *whim) {
    Mover mover = {tester, hints, &whim->random, whim->habit};
    int64_t frames = tester->input.frames;
    if (tester->mode == MODE_CONTROL) {
        use_control(&mover);
    } else if (tester->mode == MODE_ASKED) {
        answer(&mover);
    } else if (tester->mode == MODE_POLLED) {
        fiddle(&mover);
    } else if (stage_is_open(&tester->game->stage)) {
        tester_tap(tester, BUTTON_BIT(BUTTON_OK));
    } else if (chance(&mover, 5)) { // The scene may wait for a script that reads a button.
        tester_tap(tester, one_of(&mover, hints->buttons));
    }
    if (tester->input.frames == frames) {
        tester_hold(tester, 0, 1);
    }
}
