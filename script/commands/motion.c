// Moving actors from a script: routes, knockback, jumps and followers.
#include "engine/text/tr.h"
#include "script/commands/handler.h"
#include "script/commands/ranges.h"
#include "script/game/faults.h"

static const Domain policy_domain = {TR_LATER("policy"), .words = blocked_policy_names};

static const char *name_of(const Game *game, ActorId id) {
    return event_name(game_event(game, id));
}

// Like event_use(), for an actor that must be on the map.
static Actor *use_mover(Game *game, ActorId id) {
    Actor *actor = event_use(game, id);
    if (actor && !actor->on_map) {
        vm_fail(&game->vm, "absent-actor",
                "`%s` cannot move: it is erased, has no page, or is on another map",
                name_of(game, id));
        vm_cure(&game->vm, "ask `exists(...)` first");
        return NULL;
    }
    return actor;
}

static bool await_route(Game *game, ActorId id) {
    if (!route_is_running(world_actor(&game->world, id))) {
        return true;
    }
    if (game_fiber(game)->pause_depth > 0) {
        vm_fail(&game->vm, "endless-wait",
                "this would wait for ever: `%s` stands still during a pause", name_of(game, id));
        return vm_cure(&game->vm, "move it outside the `foreground` that has `pause: true`");
    }
    script_wait_for(game, WAIT_ROUTE, id);
    return true;
}

static bool is_awaited(const Game *game, ActorId id) {
    const Fibers *fibers = &game->scheduler.all;
    for (int32_t i = 0; i < fibers->count; i++) {
        if (fibers->items[i]->wait == WAIT_ROUTE && fibers->items[i]->subject == id) {
            return true;
        }
    }
    return false;
}

// The fields that `move` and `walk` share come last in both.
enum { MANNER_BLOCKED, MANNER_PATIENCE, MANNER_WAIT, MANNER_COUNT };

#define MANNER_PARAMETERS                                                                  \
    {"blocked", IS_NAME, "wait", "What it does when a step is blocked.", &policy_domain},  \
        {"patience", IS_INT, "120", "With `blocked: wait`, the frames until it gives up.", \
         FROM_TO(1, TIMED_MAX_FRAMES)},                                                    \
        WAIT_PARAMETER

static bool start_route(Game *game, ActorId id, Route route, const Value *manner) {
    Actor *actor = use_mover(game, id);
    if (!actor) {
        return false;
    }
    route.blocked = (BlockedPolicy)manner[MANNER_BLOCKED].integer;
    route.patience_frames = (int32_t)manner[MANNER_PATIENCE].integer;
    route.is_cutscene = game_fiber(game)->foreground_depth > 0 && !route.repeats;

    RouteStart outcome = route_start(&game->world, actor, &route);
    if (outcome == ROUTE_REFUSED) {
        script_warn(game, "route-conflict",
                    "`%s` does not take this route: a foreground script is moving it",
                    name_of(game, id));
    } else if (outcome == ROUTE_REPLACED && !route.is_cutscene && is_awaited(game, id)) {
        script_warn(game, "route-conflict",
                    "this route of `%s` replaces one that another script is waiting for",
                    name_of(game, id));
    }
    return !manner[MANNER_WAIT].integer || route.repeats || await_route(game, id);
}

static RouteStep step_of(const Value *ints) {
    Point cells = {(int32_t)ints[2].integer, (int32_t)ints[3].integer};
    return (RouteStep){(RouteStepKind)ints[0].integer, (int32_t)ints[1].integer, cells};
}

// Past an open edge there is room to walk.
static bool require_goals(Game *game, const List *ints) {
    for (int32_t i = 0; i < ints->count && !game->world.terrain.map->open_edges;
         i += ROUTE_STEP_INTS) {
        RouteStep step = step_of(&ints->items[i]);
        if (step.kind == ROUTE_GO_TO && !require_cell(game, game->map, step.cells)) {
            return false;
        }
    }
    return true;
}

enum { MOVE_ACTOR, MOVE_ROUTE, MOVE_TARGET, MOVE_FOREVER, MOVE_MANNER };

static HANDLER(move) {
    const List *ints = arguments[MOVE_ROUTE].list;
    int32_t count = ints->count / ROUTE_STEP_INTS;
    if (!event_use(game, arguments[MOVE_TARGET].integer) || !spend_work(game, count) ||
        !require_goals(game, ints)) {
        return false;
    }
    RouteStep *steps = memory_new((size_t)count, sizeof(RouteStep));
    for (int32_t i = 0; i < count; i++) {
        steps[i] = step_of(&ints->items[i * ROUTE_STEP_INTS]);
    }
    Route route = {
        .steps = {steps, count},
        .target = arguments[MOVE_TARGET].integer,
        .repeats = arguments[MOVE_FOREVER].integer,
    };
    bool succeeded =
        start_route(game, arguments[MOVE_ACTOR].integer, route, &arguments[MOVE_MANNER]);
    free(steps);
    return succeeded;
}

enum { WALK_ACTOR, WALK_CELL, WALK_TARGET, WALK_MANNER, WALK_GIVEN = WALK_MANNER + MANNER_COUNT };

static HANDLER(walk) {
    bool has_cell = GIVEN(arguments[WALK_GIVEN], WALK_CELL);
    RouteStep step = {has_cell ? ROUTE_GO_TO : ROUTE_REACH, 1, arguments[WALK_CELL].pair};
    Route route = {.steps = {&step, 1}, .target = arguments[WALK_TARGET].integer};
    bool has_goal = has_cell ? require_cell(game, game->map, step.cells)
                             : event_use(game, route.target) != NULL;
    return has_goal &&
           start_route(game, arguments[WALK_ACTOR].integer, route, &arguments[WALK_MANNER]);
}

static HANDLER(wait_for) {
    return event_use(game, arguments[0].integer) && await_route(game, arguments[0].integer);
}

static HANDLER(shift) {
    Actor *actor = use_mover(game, arguments[0].integer);
    Point by = arguments[1].pair;
    if (!actor || !require_position(game, "by", by.x) || !require_position(game, "by", by.y)) {
        return false;
    }
    actor_shift(&game->world, actor, to_subpixels(by.x), to_subpixels(by.y));
    return spend_work(game, (abs(by.x) + abs(by.y)) / game->content->settings.tile_px);
}

enum {
    KNOCK_ACTOR,
    KNOCK_FROM,
    KNOCK_DIRECTION,
    KNOCK_SPEED,
    KNOCK_LIFT,
    KNOCK_FRAMES,
    KNOCK_WAIT,
    KNOCK_GIVEN,
};

static bool aim_knock(Game *game, const Actor *actor, const Value *arguments, Point *velocity) {
    int32_t speed = speed_from_real(arguments[KNOCK_SPEED].real);
    bool has_direction = GIVEN(arguments[KNOCK_GIVEN], KNOCK_DIRECTION);
    if (!GIVEN(arguments[KNOCK_GIVEN], KNOCK_FROM)) {
        Point way = direction_step(has_direction ? (Direction)arguments[KNOCK_DIRECTION].integer
                                                 : direction_opposite(actor->facing));
        *velocity = (Point){way.x * speed, way.y * speed};
        return true;
    }
    if (has_direction) {
        vm_fail(&game->vm, "conflicting-keys", "`knock_back` has both `from` and `direction`");
        return vm_cure(&game->vm, "leave one of them out");
    }
    const Actor *source = event_use(game, arguments[KNOCK_FROM].integer);
    if (source) {
        *velocity = actor_velocity_away(&game->world, actor, source, speed);
    }
    return source;
}

static HANDLER(knock_back) {
    Actor *actor = use_mover(game, arguments[KNOCK_ACTOR].integer);
    Point velocity = {0};
    if (!actor || !aim_knock(game, actor, arguments, &velocity)) {
        return false;
    }
    if (GIVEN(arguments[KNOCK_GIVEN], KNOCK_LIFT)) {
        velocity.y = -speed_from_real(arguments[KNOCK_LIFT].real);
    }
    actor_knock_back(&game->world, actor, velocity, arguments[KNOCK_FRAMES].integer);
    wait_if_asked(game, arguments[KNOCK_FRAMES], arguments[KNOCK_WAIT]);
    return true;
}

static HANDLER(jump) {
    Actor *actor = use_mover(game, arguments[0].integer);
    if (!actor) {
        return false;
    }
    if (actor->movement->kind != MOVEMENT_PLATFORMER) {
        vm_fail(&game->vm, "not-a-platformer", "`%s` is not a platformer, so it cannot `jump`",
                name_of(game, arguments[0].integer));
        return vm_cure(&game->vm, "for a hop, use `move` with `route: [jump]`");
    }
    actor_jump(&game->world, actor);
    return true;
}

static HANDLER(follow) {
    ActorId leader_id = arguments[0].integer;
    Actor *follower = use_mover(game, arguments[1].integer);
    Actor *leader = follower && leader_id != NO_ACTOR ? use_mover(game, leader_id) : NULL;
    int64_t gap_px =
        GIVEN(arguments[3], 2) ? arguments[2].integer : game->world.terrain.map->cell_px.x;
    if (!follower || (leader_id != NO_ACTOR && !leader)) {
        return false;
    }
    if (leader == follower) {
        vm_fail(&game->vm, "follows-itself", "`%s` cannot follow itself", name_of(game, leader_id));
        return vm_cure(&game->vm, "say who follows it with `follower:`");
    }
    actor_follow(&game->world, follower, leader, gap_px);
    return true;
}

static const Builtin rows[] = {
    {"move", BUILTIN_COMMAND, "Sends an actor along a route, in place of any that it is on.",
     TAKES({"move", IS_ACTOR, NULL, "The actor."},
           {"route", IS_ROUTE, NULL, "Its steps. With none, it stops."},
           {"target", IS_ACTOR, "player", "Whom steps such as `toward` and `away` are about."},
           {"forever", IS_BOOL, "false", "Whether it goes round again; then nothing waits for it."},
           MANNER_PARAMETERS),
     .run = move, .flags = CHANGES | WAITS},
    {"walk", BUILTIN_COMMAND, "Has an actor find its own way somewhere.",
     TAKES({"walk", IS_ACTOR, NULL, "The actor."}, {"to", IS_PAIR, NULL, "A cell."},
           {"to", IS_ACTOR, NULL, "Another actor, beside which it stops."}, MANNER_PARAMETERS),
     .run = walk, .flags = CHANGES | WAITS | WANTS_GIVEN},
    {"wait_for", BUILTIN_COMMAND, "Waits until an actor's route has ended.",
     TAKES({"wait_for", IS_ACTOR, NULL, "The actor."}), .run = wait_for, .flags = CHANGES | WAITS},
    {"shift", BUILTIN_COMMAND, "Moves an actor at once, along x and then y, as far as walls allow.",
     TAKES({"shift", IS_ACTOR, NULL, "The actor."},
           {"by", IS_PAIR, NULL, "Pixels right and down."}),
     .run = shift, .flags = CHANGES},
    {"knock_back", BUILTIN_COMMAND, "Throws an actor backward. Walls stop it; nothing steers it.",
     TAKES({"knock_back", IS_ACTOR, NULL, "The actor."},
           {"from", IS_ACTOR, OPTIONAL, "It goes straight away from this actor."},
           {"direction", IS_NAME, OPTIONAL, "Or it goes this way.", &direction_domain},
           {"speed", IS_REAL, "3", "Pixels a frame.", FROM_TO(0, SPEED_MAX_PX)},
           {"lift", IS_REAL, OPTIONAL, "Its upward speed at the start, for a platformer.",
            FROM_TO(0, SPEED_MAX_PX)},
           FRAMES_PARAMETER("10", TIMED_MAX_FRAMES), WAIT_PARAMETER),
     .run = knock_back, .flags = CHANGES | WAITS | WANTS_GIVEN},
    {"jump", BUILTIN_COMMAND, "Makes a platformer jump, as a held button would.",
     TAKES({"jump", IS_ACTOR, "this", "The actor."}), .run = jump, .flags = CHANGES},
    {"follow", BUILTIN_COMMAND, "Has an actor walk in the footsteps of another.",
     TAKES({"follow", IS_ACTOR, NULL, "The leader, or `none` to stop following."},
           {"follower", IS_ACTOR, "this", "The actor that follows."},
           {"gap", IS_INT, OPTIONAL, "How many pixels behind; by default, one cell.",
            FROM_TO(1, BOX_MAX_PX)}),
     .run = follow, .flags = CHANGES | WANTS_GIVEN},
};

const Family motion_family = FAMILY("Moving actors", rows);
