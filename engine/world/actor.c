#include "engine/world/actor.h"

#include "engine/containers/memory.h"
#include "engine/world/contact_table.h"
#include "engine/world/walk.h"

#include <assert.h>

static_assert(sizeof(Actor) <= 144, "a game may have a million actors");

Actor actor_blank(Point cell_px, const Movement *movement) {
    static const Traits no_traits = {0};
    return (Actor){
        .width_px = (uint16_t)int_clamp(cell_px.x, 1, BOX_MAX_PX),
        .height_px = (uint16_t)int_clamp(cell_px.y, 1, BOX_MAX_PX),
        .movement = movement,
        .traits = &no_traits,
        .look = look_default(),
    };
}

Motion *motion_of(Actor *actor) {
    if (actor->motion == NULL) {
        actor->motion = memory_new(1, sizeof(Motion));
    }
    return actor->motion;
}

void motion_free(Actor *actor) {
    if (actor->motion != NULL) {
        free((void *)actor->motion->route.steps.items);
        free(actor->motion->trail);
        free(actor->motion);
        actor->motion = NULL;
    }
}

void motion_stop_walking(Actor *actor) {
    Motion *motion = actor->motion;
    actor->lift_px = 0;
    if (motion == NULL) {
        return;
    }
    if (actor_is_stepping(actor)) {
        actor->velocity = (Point){0, 0};
        actor->moving = false;
    }
    motion->step = (Step){0};
    motion->leg = (Point){0, 0};
    motion->hop = (Hop){0};
    motion->is_off_grid = false;
    motion->route_progress.path = (Path){0};
    motion->patrol_progress.path = (Path){0};
}

// Updates the index, the contacts and the floors after any change to an actor that was in
// `old_box`.
static void note_change(World *world, Actor *actor, Box old_box, bool was_floor) {
    if (!actor->on_map) {
        return;
    }
    actor_wrap(world, actor);
    Mover mover = mover_of(world, actor);
    actor->level = (uint8_t)mover_next_level(&mover);
    index_update(world, actor);
    contacts_note_placed(world, actor);
    travel_feel_ground(world, actor);
    if (was_floor) {
        travel_unsettle(world, old_box);
    }
    if (actor_is_floor(world, actor)) {
        travel_unsettle(world, actor_box(actor));
    }
    actor_wake(world, actor);
}

static void note_change_in_place(World *world, Actor *actor, bool was_floor) {
    note_change(world, actor, actor_box(actor), was_floor);
}

void actor_set_position(World *world, Actor *actor, int64_t x, int64_t y) {
    Box old_box = actor_box(actor);
    actor->position = point_within(x, y, POSITION_MAX);
    actor->lift_px = 0;
    if (actor->motion != NULL) {
        Point leg = actor->motion->leg;
        motion_stop_walking(actor);
        actor->motion->leg = leg;
        if (actor->motion->trail != NULL) {
            actor->motion->trail->count = 0;
        }
    }
    note_change(world, actor, old_box, actor_is_floor(world, actor));
}

void actor_settle(World *world, Actor *actor) {
    if (actor->on_map && actor->movement->kind == MOVEMENT_GRID) {
        motion_of(actor)->is_off_grid = true;
        actor_wake(world, actor);
    }
}

static Point in_same_cell(const Map *former_map, const Map *map, Point position) {
    Point cell = map_feet_cell(former_map, position);
    return map_feet_position(map, cell.x, cell.y);
}

void actor_keep_cell(World *world, Actor *actor, const Map *former_map, Point former_position) {
    const Map *map = world->terrain.map;
    Point position = in_same_cell(former_map, map, former_position);
    actor_set_position(world, actor, position.x, position.y);
    if (actor->motion != NULL && actor->motion->has_home) {
        actor->motion->home = in_same_cell(former_map, map, actor->motion->home);
    }
    if (actor_is_player(world, actor)) {
        camera_snap(world);
    }
}

void actor_set_velocity_along(World *world, Actor *actor, Axis axis, int64_t speed) {
    int32_t *part = axis == AXIS_X ? &actor->velocity.x : &actor->velocity.y;
    *part = (int32_t)int_clamp(speed, -SPEED_MAX, SPEED_MAX);
    if (actor_is_player(world, actor)) {
        world->is_steered[axis] = false;
    }
    actor_wake(world, actor);
}

void actor_set_velocity(World *world, Actor *actor, int64_t vx, int64_t vy) {
    actor_set_velocity_along(world, actor, AXIS_X, vx);
    actor_set_velocity_along(world, actor, AXIS_Y, vy);
}

// Moves a box that has grown from `old_box` out of what it grew into, if there is a way.
static void push_out(World *world, Actor *actor, Box old_box, int64_t growth) {
    static const Direction ways[] = {DIRECTION_UP, DIRECTION_LEFT, DIRECTION_RIGHT, DIRECTION_DOWN};
    Mover grown = mover_of(world, actor);
    Mover old = grown;
    old.box = old_box;
    Point shift = {0, 0};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        int64_t needed = mover_clearance(grown, ways[i], growth);
        if (needed >= 0 && !trace(&old, ways[i], needed).is_blocked) {
            Point way = direction_step(ways[i]);
            shift = (Point){(int32_t)(way.x * needed), (int32_t)(way.y * needed)};
            growth = needed - 1;
        }
    }
    actor->position.x += shift.x;
    actor->position.y += shift.y;
}

static void resize_side(World *world, Actor *actor, uint16_t *side_px, int64_t wanted_px) {
    Box old_box = actor_box(actor);
    int64_t growth_px = int_clamp(wanted_px, 1, BOX_MAX_PX) - *side_px;
    *side_px = (uint16_t)(*side_px + growth_px);
    if (growth_px > 0 && actor->on_map) {
        push_out(world, actor, old_box, to_subpixels(growth_px));
    }
}

void actor_set_size(World *world, Actor *actor, int64_t width_px, int64_t height_px) {
    Box old_box = actor_box(actor);
    if (height_px < actor->height_px) {
        resize_side(world, actor, &actor->height_px, height_px);
    }
    resize_side(world, actor, &actor->width_px, width_px);
    resize_side(world, actor, &actor->height_px, height_px);
    note_change(world, actor, old_box, actor_is_floor(world, actor));
}

void actor_set_hurt_box(World *world, Actor *actor, HurtBox hurt) {
    actor->hurt = hurt;
    note_change_in_place(world, actor, false);
}

void actor_set_look(World *world, Actor *actor, Look look) {
    actor->look = look;
    index_update(world, actor);
}

void actor_set_solid(World *world, Actor *actor, bool solid) {
    bool was_floor = actor_is_floor(world, actor);
    actor->solid = solid;
    note_change_in_place(world, actor, was_floor);
}

void actor_set_ghost(World *world, Actor *actor, bool ghost) {
    actor->ghost = ghost;
    note_change_in_place(world, actor, false);
}

static void drop_old_kind(Actor *actor) {
    actor->on_ground = false;
    actor->lift_px = 0;
    if (actor->motion != NULL) {
        actor->motion->jump = (Jump){0};
        actor->motion->dash = (Dash){0};
        actor->motion->leg = (Point){0, 0};
        actor->motion->is_off_grid = false;
    }
}

static void drop_old_behavior(Actor *actor) {
    Motion *motion = motion_of(actor);
    motion->patrol_progress = (Progress){0};
    motion->rest_frames_left = 0;
    if (!route_is_running(actor) && !actor_is_knocked_back(actor)) {
        motion->leg = (Point){0, 0};
        walk_halt(actor);
    }
}

// Ends the movement in progress that only the `old` movement allowed.
static void note_new_movement(World *world, Actor *actor, const Movement *old) {
    const Movement *now = actor->movement;
    bool has_new_kind = now->kind != old->kind;
    if (has_new_kind) {
        drop_old_kind(actor);
    }
    if (actor->on_map && old->behavior != BEHAVIOR_STILL &&
        (has_new_kind || now->behavior != old->behavior ||
         now->patrol.items != old->patrol.items)) {
        drop_old_behavior(actor);
    }
    if (actor->on_map) {
        world->platformer_count += actor_is_platformer(actor) - (old->kind == MOVEMENT_PLATFORMER);
    }
    if (has_new_kind || now->one_way != old->one_way) {
        note_change_in_place(world, actor, false);
    }
    actor_wake(world, actor);
}

void actor_set_movement(World *world, Actor *actor, const Movement *movement) {
    if (movement == actor->movement) {
        return;
    }
    Movement old = *actor->movement;
    if (actor->owns_movement) {
        free((void *)actor->movement);
    }
    actor->owns_movement = false;
    actor->movement = movement;
    note_new_movement(world, actor, &old);
}

bool actor_set_movement_field(World *world, Actor *actor, MovementFieldId field, int64_t value) {
    Movement old = *actor->movement;
    Movement changed = old;
    if (!movement_set(&changed, field, value)) {
        return false;
    }
    if (movement_get(&old, field) != value) {
        actor_own_movement(actor, &changed);
        note_new_movement(world, actor, &old);
    }
    return true;
}

void actor_own_movement(Actor *actor, const Movement *movement) {
    Movement *own =
        actor->owns_movement ? (Movement *)actor->movement : memory_new(1, sizeof(Movement));
    *own = *movement;
    actor->movement = own;
    actor->owns_movement = true;
}

void actor_take_page(World *world, Actor *actor, const Actor *page) {
    bool was_floor = actor_is_floor(world, actor);
    actor->solid = page->solid;
    actor->ghost = page->ghost;
    actor->hurt = page->hurt;
    actor->traits = page->traits;
    actor->look = page->look;
    actor_begin_pose(world, actor);
    actor_set_movement(world, actor, page->movement);
    note_change_in_place(world, actor, was_floor);
    actor_set_size(world, actor, page->width_px, page->height_px);
}

bool actor_shift(World *world, Actor *actor, int64_t dx, int64_t dy) {
    if (!actor->on_map) {
        return false;
    }
    Point offset = point_within(dx, dy, POSITION_MAX);
    world->work = 0;
    bool is_blocked = travel_offset(world, actor, offset.x, offset.y).is_blocked;
    actor_wrap(world, actor);
    travel_feel_ground(world, actor);
    return !is_blocked;
}

void actor_knock_back(World *world, Actor *actor, Point velocity, int64_t frames) {
    if (!actor->on_map || frames <= 0) {
        return;
    }
    Motion *motion = motion_of(actor);
    motion_stop_walking(actor);
    dash_end(actor);
    motion->jump = (Jump){.used = motion->jump.used};
    motion->knock_frames_left = (int32_t)int_min(frames, MOVEMENT_MAX_COUNT);
    actor_set_velocity(world, actor, velocity.x, velocity.y);
    travel_feel_ground(world, actor);
}

Point actor_velocity_away(const World *world, const Actor *actor, const Actor *source,
                          int32_t speed) {
    Point away = actors_offset(world, source, actor);
    if (point_is_zero(away)) {
        away = direction_step(direction_opposite(actor->facing));
    }
    return velocity_along(away.x, away.y, speed);
}

void actor_begin_pose(const World *world, Actor *actor) {
    // Unless poses are timed it stays 0, which takes no room in a save.
    actor->pose_clock = actor->look.times_poses ? (uint32_t)world->clock : 0;
}

int64_t actor_pose_frames(const World *world, const Actor *actor) {
    return (uint32_t)((uint32_t)world->clock - actor->pose_clock);
}

bool actor_is_climbing(const Actor *actor) {
    return actor->motion != NULL && actor->motion->jump.is_climbing;
}

void actor_set_timer(World *world, Actor *actor, ActorTimer timer, int32_t frames) {
    motion_of(actor)->timer_frames_left[timer] = frames;
    actor_wake(world, actor);
}

int32_t actor_timer(const Actor *actor, ActorTimer timer) {
    return actor->motion != NULL ? actor->motion->timer_frames_left[timer] : 0;
}

bool actor_is_knocked_back(const Actor *actor) {
    return actor->motion != NULL && actor->motion->knock_frames_left > 0;
}

bool actor_just_jumped(const Actor *actor) {
    return actor->motion != NULL && actor->motion->just_jumped;
}

bool actor_just_landed(const Actor *actor) {
    return actor->motion != NULL && actor->motion->just_landed;
}

bool actor_is_crushed(const Actor *actor) {
    return actor->motion != NULL && actor->motion->is_crushed;
}

void world_put_on_map(World *world, Actor *actor) {
    if (!actor->on_map) {
        actor->on_map = true;
        actor_begin_pose(world, actor);
        world->platformer_count += actor_is_platformer(actor);
        note_change_in_place(world, actor, false);
    }
}

void world_take_off_map(World *world, Actor *actor) {
    if (!actor->on_map) {
        return;
    }
    if (route_is_running(actor) || walk_is_busy(actor) || actor_is_knocked_back(actor)) {
        walk_halt(actor);
    }
    actor->on_map = false;
    actor->is_awake = false;
    actor->moving = false;
    actor->on_ground = false;
    actor->pose = POSE_IDLE;
    actor->level = LEVEL_GROUND;
    actor->lift_px = 0;
    motion_free(actor);
    contacts_end_all(world, actor);
    index_update(world, actor);
    world->platformer_count -= actor_is_platformer(actor);
    if (actor_is_floor(world, actor)) {
        travel_unsettle(world, actor_box(actor));
    }
}
