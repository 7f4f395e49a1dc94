#include "tools/explore/blocks.h"
#include "tools/explore/pilot.h"

enum { STUCK_FRAMES = 8, ERRAND_MAX_WAYS = 6 };

static ButtonSet swing(const Pilot *pilot) {
    return pilot->tester->input.frames % 6 == 0 ? pilot->swung : 0;
}

// Holds the arrows until the player's feet are there. Returns false if something stops it.
static bool walk_to(const Pilot *pilot, Point position) {
    Tester *tester = pilot->tester;
    int32_t map = tester->game->map;
    int64_t least_left = INT64_MAX;
    for (int stuck_frames = 0; stuck_frames < STUCK_FRAMES * (pilot->swung ? 4 : 1);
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
        if (!tester_hold(tester, held | swing(pilot), 1) || tester->game->map != map) {
            return false;
        }
    }
    return false;
}

// To a place beside the event, or with NO_ACTOR to the cell; or as near as there is a way.
static bool find_way_to(const Pilot *pilot, Point cell, ActorId event) {
    Tester *tester = pilot->tester;
    World *world = &tester->game->world;
    for (int i = 0; i < ERRAND_MAX_WAYS; i++) {
        Way way = world_plan_way(world, tester_player(tester), cell, world_actor(world, event));
        Point at = tester_cell(tester);
        for (int32_t step = 0; step < way.count; step++) {
            Point offset = direction_step(way.steps[step]);
            at = (Point){at.x + offset.x, at.y + offset.y};
            bool may_turn =
                step == 0 || step + 1 == way.count || way.steps[step + 1] != way.steps[step];
            if (may_turn && !walk_to(pilot, map_feet_position(world->terrain.map, at.x, at.y))) {
                return false;
            }
        }
        if (way.count < WAY_MAX_STEPS) {
            break;
        }
    }
    return true;
}

// How much the event draws the tester.
static int64_t pull_of(const Pilot *pilot, ActorId id, bool prefers_near) {
    const Game *game = pilot->tester->game;
    const Actor *actor = world_actor(&game->world, id);
    if (!actor || !actor->on_map) {
        return 0;
    }
    const Traits *traits = actor->traits;
    bool is_usable = traits->answers || traits->feels_touch;
    int64_t pull = is_like_a_block(actor) ? 24 : is_usable ? 6 : traits->feels_hits ? 3 : 0;
    if (is_like_a_block(actor) &&
        is_spot_for_block(&game->world, map_feet_cell(game->world.terrain.map, actor->position))) {
        pull = 1;
    }
    pull *= has_untried_script(pilot->hints, game_event(game, id)) ? 3 : 1;
    Point offset = actors_offset(&game->world, tester_player(pilot->tester), actor);
    int64_t cells =
        to_pixels(llabs(offset.x) + llabs(offset.y)) / game->world.terrain.map->cell_px.x;
    int64_t reach = 4 + int_min(cells, 1000);
    return prefers_near ? pull * 1000000 / (reach * reach * reach) : pull * (is_usable ? 8 : 1);
}

static ActorId pick_event(const Pilot *pilot, bool prefers_near) {
    const Events *events = &pilot->tester->game->events;
    ActorId picked = NO_ACTOR;
    int64_t total = 0;
    for (int32_t i = 0; i < events->placed.count + events->spawned.count; i++) {
        ActorId id = event_here(pilot->tester->game, i);
        int64_t pull = pull_of(pilot, id, prefers_near);
        total += pull;
        picked = pull > 0 && roll(pilot, 1, total) <= pull ? id : picked;
    }
    return picked;
}

// From the player to the event. False if that has gone.
static bool find_offset(const Pilot *pilot, ActorId id, Point *offset) {
    const World *world = &pilot->tester->game->world;
    const Actor *actor = world_actor(world, id);
    if (actor && actor->on_map) {
        *offset = actors_offset(world, tester_player(pilot->tester), actor);
    }
    return actor && actor->on_map;
}

static Point cell_of(const Pilot *pilot, ActorId id) {
    const World *world = &pilot->tester->game->world;
    const Actor *actor = world_actor(world, id);
    return actor && actor->on_map ? map_feet_cell(world->terrain.map, actor->position)
                                  : (Point){-1, -1};
}

static void push_block(const Pilot *pilot, ActorId id) {
    Tester *tester = pilot->tester;
    World *world = &tester->game->world;
    Way pushes = plan_pushes(world, world_actor(world, id), pilot->random);
    for (int32_t i = 0; i < pushes.count; i++) {
        Point from = cell_of(pilot, id);
        Point step = direction_step(pushes.steps[i]);
        Point behind = {from.x - step.x, from.y - step.y};
        bool turns = i == 0 || pushes.steps[i] != pushes.steps[i - 1];
        if (turns &&
            (!find_way_to(pilot, behind, NO_ACTOR) || !point_equals(tester_cell(tester), behind))) {
            return;
        }
        for (int64_t frames = 0; point_equals(cell_of(pilot, id), from); frames++) {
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
static void run_errand(const Pilot *pilot, ActorId id) {
    Tester *tester = pilot->tester;
    bool answers = world_actor(&tester->game->world, id)->traits->answers;
    bool shoots = !answers && pilot->hints->buttons != 0 && chance(pilot, 40);
    Point cell = cell_of(pilot, id);
    Point side = direction_step((Direction)roll(pilot, 0, DIRECTION_COUNT - 1));
    int32_t away = shoots ? (int32_t)roll(pilot, 2, 7) : 1;
    bool takes_side = shoots || chance(pilot, 25);
    cell = (Point){cell.x + side.x * away, cell.y + side.y * away};
    Point offset;
    if (!find_way_to(pilot, cell, takes_side ? NO_ACTOR : id) || !find_offset(pilot, id, &offset)) {
        return;
    }
    ButtonSet toward = arrow(direction_toward(offset.x, offset.y));
    bool goes_on =
        tester_hold(tester, toward, shoots ? 1 : roll(pilot, 1, 2 * frames_per_cell(tester)));
    ButtonSet button = answers && chance(pilot, 85) ? BUTTON_BIT(BUTTON_OK) : pick_tool(pilot);
    button = chance(pilot, 5) ? one_of(pilot, pilot->hints->menu_buttons) : button;
    for (int64_t i = roll_short(pilot, 4); goes_on && i > 0; i--) {
        goes_on = tester_tap(tester, button) && tester_hold(tester, 0, roll(pilot, 2, 20));
    }
}

// Heads straight for an event that may be moving, and strikes when it is near.
static void attack(const Pilot *pilot, ActorId id) {
    ButtonSet tool = pick_tool(pilot);
    int64_t cell = to_subpixels(pilot->tester->game->world.terrain.map->cell_px.x);
    int64_t reach = cell * (chance(pilot, 70) ? 2 : 8);
    Point offset;
    for (int64_t i = roll(pilot, 4, 24); i > 0 && find_offset(pilot, id, &offset); i--) {
        bool is_across = abs(offset.x) > abs(offset.y);
        int64_t aside = is_across ? offset.y : offset.x;
        bool is_near = llabs(is_across ? offset.x : offset.y) < reach;
        bool lines_up = llabs(aside) > cell * 2 / 3;
        ButtonSet toward = arrow(direction_toward(offset.x, offset.y));
        ButtonSet sideways = arrow(direction_along(is_across ? AXIS_Y : AXIS_X, aside));
        ButtonSet held = lines_up ? sideways | (is_near ? 0 : toward) : toward;
        if (!tester_hold(pilot->tester, held, 3) ||
            !tester_hold(pilot->tester, held | (is_near && !lines_up ? tool : 0), 1)) {
            return;
        }
    }
}

// To a cell within a screen or so, and by choice one where it has never stood.
static void stroll(const Pilot *pilot) {
    const Game *game = pilot->tester->game;
    const Map *map = game->world.terrain.map;
    Point from = tester_cell(pilot->tester);
    int64_t reach = roll(pilot, 2, 20);
    Point cell = from;
    for (int i = 0; i < 8; i++) {
        cell.x = (int32_t)int_clamp(from.x + roll(pilot, -reach, reach), 0, map->size.x - 1);
        cell.y = (int32_t)int_clamp(from.y + roll(pilot, -reach, reach), 0, map->size.y - 1);
        if (!terrain_is_blocked(&game->world.terrain, cell.x, cell.y) &&
            !key_map_has(&pilot->hints->marks, mark_of_cell(game->map, cell))) {
            break;
        }
    }
    find_way_to(pilot, cell, NO_ACTOR);
}

void go_on_errand(Pilot *pilot) {
    bool is_armed = (pilot->hints->buttons & ~(ARROWS | CLICKS)) != 0;
    pilot->swung = is_armed && chance(pilot, 30) ? pick_tool(pilot) : 0;
    int64_t kind = roll(pilot, 0, 99);
    bool prefers_near = kind >= 33;
    ActorId id = kind < 20 ? NO_ACTOR : pick_event(pilot, prefers_near);
    const Actor *actor = world_actor(&pilot->tester->game->world, id);
    if (!actor) {
        stroll(pilot);
    } else if (is_like_a_block(actor) && chance(pilot, 85)) {
        push_block(pilot, id);
    } else if (is_armed && kind >= 60 && actor->traits->feels_hits) {
        attack(pilot, id);
    } else {
        run_errand(pilot, id);
    }
}
