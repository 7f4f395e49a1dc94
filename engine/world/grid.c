// Steps on the grid: tested as a whole when they begin, and then walked at an even pace.
#include "engine/containers/memory.h"
#include "engine/world/contact_table.h"
#include "engine/world/walk.h"

// A diagonal cuts no corner: it needs the way along x and then y, and the way along y and then x.
static Trace trace_step(Mover mover, Point offset) {
    Trace result = trace_offset(mover, offset.x, offset.y);
    if (result.is_blocked || offset.x == 0 || offset.y == 0) {
        return result;
    }
    result = trace_offset(mover, 0, offset.y);
    mover.box = box_moved(mover.box, 0, offset.y);
    return result.is_blocked ? result : trace_offset(mover, offset.x, 0);
}

static void set_out(World *world, Actor *actor, Point offset, int32_t pushed_speed) {
    motion_of(actor)->step = (Step){offset, offset, pushed_speed};
    actor_wake(world, actor);
}

bool step_begin_pushed(World *world, Actor *actor, Point offset, int32_t speed) {
    if (walk_is_busy(actor) || trace_step(mover_of(world, actor), offset).is_blocked) {
        return false;
    }
    set_out(world, actor, offset, speed);
    return true;
}

// Whether the actor that blocks a straight step will be out of the way in time.
static bool push_ahead(World *world, Actor *actor, Actor *other, Point offset) {
    Mover mover = mover_of(world, actor);
    mover.ignored = other;
    if (!travel_can_push(world, actor, other, direction_toward(offset.x, offset.y)) ||
        trace_step(mover, offset).is_blocked) {
        return false;
    }
    if (!other->movement->pushable) {
        return true;
    }
    if (!step_begin_pushed(world, other, offset, actor->movement->speed)) {
        return false;
    }

    // A pushed block moves after its pusher in each frame, so it needs a start of two frames.
    step_advance(world, other);
    if (actor_is_stepping(other) && actor->order < other->order) {
        step_advance(world, other);
    }
    return true;
}

Trace step_begin(World *world, Actor *actor, Point offset) {
    if (actor->movement->speed == 0) {
        return (Trace){.is_blocked = true,
                       .cell = map_feet_cell(world->terrain.map, actor->position)};
    }
    Mover mover = mover_of(world, actor);
    Trace result = trace_step(mover, offset);
    if (result.is_blocked && (offset.x == 0 || offset.y == 0)) {
        contacts_note_block(world, actor, &mover, direction_toward(offset.x, offset.y), &result);
        Actor *other = result.actor ? world_actor(world, world_id_of(world, result.actor)) : NULL;
        if (other != NULL && push_ahead(world, actor, other, offset)) {
            result = (Trace){0};
        }
    }
    if (!result.is_blocked) {
        set_out(world, actor, offset, 0);
    }
    return result;
}

static Point stride(const World *world, const Actor *actor, Point way) {
    Point offset = cell_offset(world, way);
    bool is_steered = actor_is_player(world, actor) && !route_is_running(actor);
    bool is_half = is_steered ? actor->movement->half_steps : actor->movement->half_routes;
    return is_half ? (Point){offset.x / 2, offset.y / 2} : offset;
}

static Direction aside_at(Pass slant, Direction direction) {
    static const Direction asides[2][DIRECTION_COUNT] = {
        {DIRECTION_LEFT, DIRECTION_DOWN, DIRECTION_UP, DIRECTION_RIGHT},
        {DIRECTION_RIGHT, DIRECTION_UP, DIRECTION_DOWN, DIRECTION_LEFT},
    };
    return asides[slant == PASS_SLANT_DOWN][direction];
}

Trace step_begin_facing(World *world, Actor *actor, Direction direction) {
    bool was_facing = actor->facing == direction || actor->movement->lock_facing;
    walk_face(actor, direction);
    Trace result = step_begin(world, actor, stride(world, actor, direction_step(direction)));
    Pass pass = result.obstacle.pass;
    if (was_facing && (pass == PASS_SLANT_UP || pass == PASS_SLANT_DOWN)) {
        direction = aside_at(pass, direction);
        walk_face(actor, direction);
        return step_begin(world, actor, stride(world, actor, direction_step(direction)));
    }
    return result;
}

void step_begin_settling(World *world, Actor *actor) {
    const Map *map = world->terrain.map;
    Box size = map_cell_box(map, 0, 0);
    Point origin = map_feet_position(map, 0, 0);
    int64_t x = floor_divide((int64_t)actor->position.x - origin.x, size.right);
    int64_t y = floor_divide((int64_t)actor->position.y - origin.y, size.bottom);
    Point best = {0, 0};
    int64_t best_length = INT64_MAX;
    for (int32_t i = 0; i < 4; i++) {
        Point corner = map_feet_position(map, x + i % 2, y + i / 2);
        Point offset = {corner.x - actor->position.x, corner.y - actor->position.y};
        int64_t length = (int64_t)abs(offset.x) + abs(offset.y);
        if (length < best_length && !trace_step(mover_of(world, actor), offset).is_blocked) {
            best = offset;
            best_length = length;
        }
    }
    set_out(world, actor, best, 0);
}

void step_advance(World *world, Actor *actor) {
    Step *step = &actor->motion->step;
    int32_t speed = step->pushed_speed > 0 ? step->pushed_speed : actor->movement->speed;
    if (step->whole.x != 0 && step->whole.y != 0 && actor->movement->even_diagonals) {
        speed = speed_on_diagonal(speed);
    }
    Point before = actor->position;
    actor->velocity = point_within(step->left.x, step->left.y, (int32_t)int_max(speed, 1));
    bool is_blocked = travel_offset(world, actor, actor->velocity.x, actor->velocity.y).is_blocked;
    step->left.x = approach(step->left.x, 0, abs(actor->position.x - before.x));
    step->left.y = approach(step->left.y, 0, abs(actor->position.y - before.y));

    // Something has been put in the way since the step began.
    if (is_blocked && !step->has_turned_back) {
        step->left = (Point){step->left.x - step->whole.x, step->left.y - step->whole.y};
        step->whole = (Point){-step->whole.x, -step->whole.y};
        step->has_turned_back = true;
    } else if (is_blocked) {
        step->left = (Point){0, 0};
        actor->motion->is_off_grid = actor->movement->kind == MOVEMENT_GRID;
    }
    if (point_is_zero(step->left)) {
        *step = (Step){0};
        actor->velocity = (Point){0, 0};
    }
}

static void steer_diagonally(World *world, Actor *actor, const Intent *intent) {
    Direction other = direction_axis(intent->latest) == AXIS_X
                          ? direction_along(AXIS_Y, intent->way.y)
                          : direction_along(AXIS_X, intent->way.x);
    const Point ways[] = {intent->way, direction_step(intent->latest), direction_step(other)};
    walk_face(actor, intent->latest);
    for (size_t i = 0; i < COUNT_OF(ways) && !actor_is_stepping(actor); i++) {
        step_begin(world, actor, stride(world, actor, ways[i]));
    }
}

void grid_steer(World *world, Actor *actor, const Intent *intent) {
    if (actor->movement->diagonals && intent->way.x != 0 && intent->way.y != 0) {
        steer_diagonally(world, actor, intent);
    } else if (intent->has_direction) {
        step_begin_facing(world, actor, intent->latest);
    }
    walk_on(world, actor);
}
