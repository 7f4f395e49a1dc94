#include "engine/world/route.h"

#include "engine/containers/memory.h"
#include "engine/world/path.h"

#include <string.h>

enum {
    SEARCH_AGAIN_FRAMES = 15,     // How often a blocked walker looks for another way.
    LANDING_MAX_FRAMES = 600,     // A platformer that jumps into a pit never lands.
    INSTANT_STEPS_PER_FRAME = 16, // Bounds a repeating route whose steps take no time.
};

const char *const blocked_policy_names[] = {"wait", "skip", "stop", "pass", NULL};

// An actor on its way along a script's route, or its own patrol.
typedef struct {
    World *world;
    Actor *actor;
    const Turn *turn;
    const Route *route;
    Progress *progress;
    bool has_no_way;
} Walker;

static void next_step(const Walker *walker) {
    Progress *progress = walker->progress;
    progress->times_done = 0;
    progress->path = (Path){0};
    progress->is_seeking = false;
    if (++progress->step >= walker->route->steps.count && walker->route->repeats) {
        progress->step = 0;
    }
}

static void count_done(const Walker *walker, const RouteStep *step, int32_t times) {
    walker->progress->times_done += times;
    if (walker->progress->times_done >= step->count) {
        next_step(walker);
    }
}

// The step that the walker is on; NULL after the last.
static const RouteStep *current_step(const Walker *walker) {
    RouteSteps steps = walker->route->steps;
    return walker->progress->step < steps.count ? &steps.items[walker->progress->step] : NULL;
}

// The route's target; NULL if it is gone.
static const Actor *target_of(const Walker *walker) {
    ActorId id = walker->route->target == NO_ACTOR ? walker->world->player : walker->route->target;
    const Actor *target = world_actor(walker->world, id);
    return target != NULL && target->on_map && target != walker->actor ? target : NULL;
}

// The offset from the actor to its place in a cell. For a platformer it is only sideways.
static Point offset_to_cell(const Walker *walker, Point cell) {
    const Actor *actor = walker->actor;
    const Map *map = walker->world->terrain.map;
    Point goal = wrap_position_near(map, map_feet_position(map, cell.x, cell.y), actor->position);
    int64_t dy = actor_is_platformer(actor) ? 0 : (int64_t)goal.y - actor->position.y;
    return point_within((int64_t)goal.x - actor->position.x, dy, POSITION_MAX);
}

// Whether a step that seeks a place, or needs the target, has nothing left to do.
static bool is_fulfilled(const Walker *walker, const RouteStep *step) {
    const Actor *actor = walker->actor;
    const Actor *target = target_of(walker);
    switch (step->kind) {
    case ROUTE_GO_TO:
        if (actor->movement->kind == MOVEMENT_GRID) {
            const Map *map = walker->world->terrain.map;
            return point_is_zero(
                wrap_cell_offset(map, map_feet_cell(map, actor->position), step->cells));
        }
        return point_is_zero(offset_to_cell(walker, step->cells));
    case ROUTE_REACH: {
        Box box = actor_box(actor);
        if (target != NULL && actor_is_platformer(actor)) {
            box = box_moved(box, 0, (int64_t)target->position.y - actor->position.y);
        }
        return target == NULL || path_is_beside(walker->world, box, target);
    }
    case ROUTE_TOWARD:
    case ROUTE_AWAY:
    case ROUTE_FACE_TARGET:
        return target == NULL;
    default:
        return false;
    }
}

// Does the steps that take no time.
static void pass_instant_steps(const Walker *walker) {
    Actor *actor = walker->actor;
    for (int32_t i = 0; i < INSTANT_STEPS_PER_FRAME && current_step(walker) != NULL; i++) {
        const RouteStep *step = current_step(walker);
        if (is_fulfilled(walker, step)) {
            next_step(walker);
        } else if (step->kind == ROUTE_FACE || step->kind == ROUTE_FACE_TARGET) {
            Point way = step->kind == ROUTE_FACE
                            ? step->cells
                            : actors_offset(walker->world, actor, target_of(walker));
            actor->facing = (uint8_t)direction_toward(way.x, way.y);
            next_step(walker);
        } else {
            return;
        }
    }
}

// Off the grid, the repeats of a step are walked as one stretch, at an even pace.
static Trace begin_walk(const Walker *walker, const RouteStep *step, Point way, bool turns) {
    enum { STRETCH_MAX_CELLS = 256 };
    Actor *actor = walker->actor;
    bool is_grid = actor->movement->kind == MOVEMENT_GRID;
    int32_t times = 1;
    if (!is_grid && step->kind != ROUTE_RANDOM) {
        times =
            (int32_t)int_clamp(step->count - walker->progress->times_done, 1, STRETCH_MAX_CELLS);
    }
    Direction direction = direction_toward(way.x, way.y);
    Trace result;
    if (is_grid && turns && (way.x == 0) != (way.y == 0)) {
        result = step_begin_facing(walker->world, actor, direction);
    } else {
        if (turns) {
            walk_face(actor, direction);
        }
        Point offset = cell_offset(walker->world, (Point){way.x * times, way.y * times});
        int32_t parts = actor->movement->half_routes ? 2 : 1;
        result = walk_begin(walker->world, actor, (Point){offset.x / parts, offset.y / parts});
    }
    if (!result.is_blocked) {
        count_done(walker, step, times);
    }
    return result;
}

static Trace begin_jump(const Walker *walker, const RouteStep *step) {
    Actor *actor = walker->actor;
    if (!point_is_zero(step->cells)) {
        walk_face(actor, direction_toward(step->cells.x, step->cells.y));
    }
    if (!actor_is_platformer(actor)) {
        return walk_begin_hop(walker->world, actor, step->cells);
    }
    actor->motion->jump.is_wanted = true;
    walker->progress->waits_to_land = true;
    walker->progress->wait_frames_left = LANDING_MAX_FRAMES;
    return walk_begin(walker->world, actor, cell_offset(walker->world, (Point){step->cells.x, 0}));
}

// Finds a path. If only actors are in the way, the path leads up to the first of them, so that the
// stall can name it.
static bool find_way(const Walker *walker, PathGoal goal) {
    Path *path = &walker->progress->path;
    if (path_find(walker->world, walker->actor, goal, path) == PATH_FOUND) {
        return true;
    }
    goal.ignores_actors = true;
    return path_find(walker->world, walker->actor, goal, path) == PATH_FOUND;
}

static Trace begin_seeking(Walker *walker, const RouteStep *step) {
    World *world = walker->world;
    Actor *actor = walker->actor;
    Progress *progress = walker->progress;
    const Actor *target = step->kind == ROUTE_REACH ? target_of(walker) : NULL;
    Point cell = target != NULL ? map_feet_cell(world->terrain.map, target->position) : step->cells;
    progress->is_seeking = true;
    if (!actor_is_platformer(actor) && (progress->path.count == 0 || target != NULL) &&
        !find_way(walker, (PathGoal){cell, target, PATH_MAX_CELLS})) {
        walker->has_no_way = true;
        return (Trace){.is_blocked = true, .cell = cell};
    }
    if (progress->path.count > 0) {
        return path_begin_step(world, actor, &progress->path);
    }
    if (target != NULL) {
        return walk_begin_relative(world, actor, target, false);
    }
    Point offset = offset_to_cell(walker, cell);
    walk_face(actor, direction_toward(offset.x, offset.y));
    return walk_begin(world, actor, offset);
}

static Trace begin_step(Walker *walker, const RouteStep *step) {
    Direction facing = walker->actor->facing;
    Trace result = {0};
    switch (step->kind) {
    case ROUTE_WALK:
        return begin_walk(walker, step, (Point){sign_of(step->cells.x), sign_of(step->cells.y)},
                          true);
    case ROUTE_FORWARD:
        return begin_walk(walker, step, direction_step(facing), true);
    case ROUTE_BACK:
        return begin_walk(walker, step, direction_step(direction_opposite(facing)), false);
    case ROUTE_RANDOM:
        return begin_walk(walker, step, direction_step(walk_random_direction(walker->turn)), true);
    case ROUTE_REACH:
    case ROUTE_GO_TO:
        return is_fulfilled(walker, step) ? result : begin_seeking(walker, step);
    case ROUTE_WAIT:
        walker->progress->wait_frames_left = step->count;
        next_step(walker);
        return result;
    case ROUTE_JUMP:
        result = begin_jump(walker, step);
        break;
    case ROUTE_TOWARD:
    case ROUTE_AWAY:
        if (target_of(walker) != NULL) {
            result = walk_begin_relative(walker->world, walker->actor, target_of(walker),
                                         step->kind == ROUTE_AWAY);
        }
        break;
    default:
        return result;
    }
    if (!result.is_blocked) {
        count_done(walker, step, 1);
    }
    return result;
}

static bool is_busy(const Walker *walker) {
    return walk_is_busy(walker->actor) || walker->progress->wait_frames_left > 0;
}

// Walks the route for one frame. Returns what blocked the actor, if anything did.
static Trace walk_a_frame(Walker *walker) {
    Progress *progress = walker->progress;
    if (!is_busy(walker)) {
        if (progress->is_seeking && progress->blocked_frames % SEARCH_AGAIN_FRAMES != 0) {
            progress->blocked_frames++;
            walk_stand(walker->world, walker->actor);
            return (Trace){0};
        }
        progress->is_seeking = false;
        pass_instant_steps(walker);
        const RouteStep *step = current_step(walker);
        Trace begun = step != NULL ? begin_step(walker, step) : (Trace){0};
        if (begun.is_blocked) {
            walk_stand(walker->world, walker->actor);
            return begun;
        }
    }
    Trace walked = walk_on(walker->world, walker->actor);
    bool has_landed = progress->waits_to_land && walker->actor->on_ground;
    progress->wait_frames_left = has_landed ? 0 : approach(progress->wait_frames_left, 0, 1);
    progress->waits_to_land &= progress->wait_frames_left > 0;
    if (!walked.is_blocked) {
        progress->blocked_frames = 0;
    }
    return walked;
}

static void keep_trying(const Walker *walker) {
    enum { LONG_ENOUGH = 1 << 30 };
    Progress *progress = walker->progress;
    progress->blocked_frames = progress->blocked_frames % LONG_ENOUGH + 1;
    if (progress->is_seeking) {
        progress->path = (Path){0};
        walker->actor->motion->leg = (Point){0, 0};
    }
}

static void skip_step(const Walker *walker) {
    Motion *motion = walker->actor->motion;
    if (walker->progress->is_seeking) {
        next_step(walker);
    } else if (point_is_zero(motion->leg) && current_step(walker) != NULL) {
        count_done(walker, current_step(walker), 1);
    }
    motion->leg = (Point){0, 0};
}

static void meet_block(const Walker *walker, const Trace *block) {
    World *world = walker->world;
    Actor *actor = walker->actor;
    BlockedPolicy policy = walker->route->blocked;
    if (policy == BLOCKED_WAIT) {
        keep_trying(walker);
        if (walker->progress->blocked_frames < walker->route->patience_frames) {
            return;
        }
        ActorId blocker = block->actor != NULL ? world_id_of(world, block->actor) : NO_ACTOR;
        ARRAY_PUSH(&world->stalls,
                   (Stall){world_id_of(world, actor), blocker, block->cell, walker->has_no_way});
    }
    actor->motion->was_blocked = true;
    if (policy == BLOCKED_WAIT || policy == BLOCKED_STOP) {
        route_stop(world, actor);
    } else {
        skip_step(walker);
    }
}

void route_take_turn(const Turn *turn) {
    Motion *motion = turn->actor->motion;
    Walker walker = {turn->world, turn->actor, turn, &motion->route, &motion->route_progress};
    Trace walked = walk_a_frame(&walker);
    if (walked.is_blocked) {
        meet_block(&walker, &walked);
    }
    if (route_is_running(turn->actor) && !is_busy(&walker)) {
        pass_instant_steps(&walker);
        if (current_step(&walker) == NULL) {
            route_stop(turn->world, turn->actor);
        }
    }
}

void patrol_take_turn(const Turn *turn) {
    Actor *actor = turn->actor;
    Route route = {actor->movement->patrol, .repeats = true};
    Walker walker = {turn->world, actor, turn, &route, &motion_of(actor)->patrol_progress};
    if (walker.progress->step >= route.steps.count) {
        *walker.progress = (Progress){0};
    }
    if (walk_a_frame(&walker).is_blocked) {
        keep_trying(&walker);
    }
}

RouteStart route_start(World *world, Actor *actor, const Route *route) {
    bool is_running = route_is_running(actor);
    if (!actor->on_map || route->steps.count > ROUTE_MAX_STEPS ||
        (is_running && actor->motion->route.is_cutscene && !route->is_cutscene)) {
        return ROUTE_REFUSED;
    }
    bool cuts_one_short = is_running && !actor->motion->route.repeats;
    size_t count = (size_t)route->steps.count;
    RouteStep *steps = memory_new(count + 1, sizeof(RouteStep));
    if (count > 0) {
        memcpy(steps, route->steps.items, count * sizeof(RouteStep));
    }
    Route copy = *route;
    copy.steps.items = steps;
    if (copy.patience_frames <= 0) {
        copy.patience_frames = ROUTE_DEFAULT_PATIENCE_FRAMES;
    }
    route_stop(world, actor);
    Motion *motion = motion_of(actor);
    motion->route = copy;
    motion->leg = (Point){0, 0};
    motion->was_blocked = false;
    travel_feel_ground(world, actor);
    actor_wake(world, actor);
    return cuts_one_short ? ROUTE_REPLACED : ROUTE_STARTED;
}

void route_stop(World *world, Actor *actor) {
    if (!route_is_running(actor)) {
        return;
    }
    Motion *motion = actor->motion;
    free((void *)motion->route.steps.items);
    motion->route = (Route){0};
    motion->route_progress = (Progress){0};
    motion->leg = (Point){0, 0};
    if (!actor_is_knocked_back(actor)) {
        walk_halt(actor);
    }
    travel_feel_ground(world, actor);
}

bool route_is_running(const Actor *actor) {
    return actor->motion != NULL && actor->motion->route.steps.items != NULL;
}

bool route_was_blocked(const Actor *actor) {
    return actor->motion != NULL && actor->motion->was_blocked;
}
