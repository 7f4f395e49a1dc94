// Followers. A follower goes where its leader has been, so it needs no test against walls.
#include "engine/base/memory.h"
#include "engine/world/contact_table.h"
#include "engine/world/walk.h"

#include <string.h>

// A diagonal counts as its longer side, so that one step on the grid is always one cell.
static int64_t length_between(Point a, Point b) {
    return int_max(llabs((int64_t)b.x - a.x), llabs((int64_t)b.y - a.y));
}

// Where the trail is `back` points before its end. It starts at the follower.
static Point point_from_end(const Actor *actor, int32_t back) {
    const Trail *trail = actor->motion->trail;
    return back < trail->count ? trail->points[trail->count - 1 - back] : actor->position;
}

static bool goes_straight_on(Point a, Point b, Point c) {
    int64_t ab_x = (int64_t)b.x - a.x;
    int64_t ab_y = (int64_t)b.y - a.y;
    int64_t bc_x = (int64_t)c.x - b.x;
    int64_t bc_y = (int64_t)c.y - b.y;
    return ab_x * bc_y == ab_y * bc_x && sign_of(ab_x) == sign_of(bc_x) &&
           sign_of(ab_y) == sign_of(bc_y);
}

// Goes `distance` along the trail, or to its end.
static void walk_trail(World *world, Actor *actor, int64_t distance) {
    Trail *trail = actor->motion->trail;
    while (distance > 0 && trail->count > 0) {
        int64_t length = length_between(actor->position, trail->points[0]);
        int64_t dx = (int64_t)trail->points[0].x - actor->position.x;
        int64_t dy = (int64_t)trail->points[0].y - actor->position.y;
        if (length > distance) {
            dx = dx * distance / length;
            dy = dy * distance / length;
        } else {
            trail->count--;
            memmove(trail->points, trail->points + 1, (size_t)trail->count * sizeof(Point));
        }
        if (dx != 0 || (dy != 0 && !actor_is_platformer(actor))) {
            walk_face(actor, direction_toward(dx, actor_is_platformer(actor) ? 0 : dy));
        }
        travel_offset(world, actor, dx, dy);
        distance -= length;
    }
}

static void extend_trail(World *world, Actor *actor, Point point) {
    Trail *trail = actor->motion->trail;
    if (point_equals(point, point_from_end(actor, 0))) {
        return;
    }
    if (trail->count > 0 &&
        goes_straight_on(point_from_end(actor, 1), point_from_end(actor, 0), point)) {
        trail->count--;
    } else if (trail->count == TRAIL_MAX_POINTS) {
        walk_trail(world, actor, int_max(length_between(actor->position, trail->points[0]), 1));
    }
    trail->points[trail->count++] = point;
}

static int64_t trail_length(const Actor *actor) {
    int64_t length = 0;
    for (int32_t i = 0; i < actor->motion->trail->count; i++) {
        length += length_between(point_from_end(actor, i + 1), point_from_end(actor, i));
    }
    return length;
}

static bool has_floor(World *world, const Actor *actor) {
    Mover mover = mover_of(world, actor);
    mover.ignores_tiles = false;
    mover.ignores_actors = false;
    mover.lands_on_ledges = true;
    return trace_floor(&mover).is_blocked;
}

// Whether the leader got further in a frame than it could have moved.
static bool has_teleported(const World *world, const Actor *leader, int64_t moved) {
    Box two_cells = map_cell_box(world->terrain.map, 2, 2);
    int64_t speed = int_max(leader->movement->speed, length_between((Point){0}, leader->velocity));
    return moved > speed + int_max(two_cells.left, two_cells.top);
}

void follower_take_turn(World *world, Actor *actor) {
    Trail *trail = actor->motion->trail;
    const Actor *leader = world_actor(world, trail->leader);
    if (leader == NULL || !leader->on_map) {
        actor_follow(world, actor, NULL, 0);
        return;
    }
    int64_t moved = length_between(point_from_end(actor, 0), leader->position);
    if (has_teleported(world, leader, moved)) {
        actor_set_position(world, actor, leader->position.x, leader->position.y);
        return;
    }
    extend_trail(world, actor, leader->position);

    // It does not wait in mid-air for a leader who has landed and stopped.
    bool hangs = leader->on_ground && moved == 0 && !has_floor(world, actor);
    int64_t gap = hangs ? 0 : to_subpixels(trail->gap_px);
    int64_t y_before = actor->position.y;
    walk_trail(world, actor,
               int_min(trail_length(actor) - gap, int_max(moved, leader->movement->speed)));
    if (actor_is_platformer(actor)) {
        actor->on_ground = has_floor(world, actor);
        actor->velocity = point_within(0, actor->position.y - y_before, SPEED_MAX);
    }
}

static bool is_in_line_behind(const World *world, const Actor *actor, const Actor *leader) {
    // Followers may form a ring. Those further back than this catch up in their own turns.
    enum { LINE_MAX_LENGTH = 64 };
    for (int32_t i = 0; i < LINE_MAX_LENGTH && actor != NULL && actor_is_following(actor); i++) {
        actor = world_actor(world, actor->motion->trail->leader);
        if (actor == leader) {
            return true;
        }
    }
    return false;
}

void followers_gather(World *world, const Actor *leader) {
    // A follower never sleeps, so it is in one of these.
    const RankedList *lists[] = {&world->awake, &world->woken};
    for (size_t list = 0; list < COUNT_OF(lists); list++) {
        for (int32_t i = 0; i < lists[list]->count; i++) {
            Actor *actor = world_actor(world, lists[list]->items[i].id);
            if (is_in_line_behind(world, actor, leader)) {
                actor_set_position(world, actor, leader->position.x, leader->position.y);
            }
        }
    }
}

void actor_follow(World *world, Actor *actor, Actor *leader, int64_t gap_px) {
    if (!actor->on_map) {
        return;
    }
    Motion *motion = motion_of(actor);
    free(motion->trail);
    motion->trail = NULL;
    if (leader != NULL && leader != actor) {
        motion_stop_walking(actor);
        actor->velocity = (Point){0, 0};
        motion->trail = memory_new(1, sizeof(Trail));
        motion->trail->leader = world_id_of(world, leader);
        motion->trail->gap_px = (int32_t)int_clamp(gap_px, 0, BOX_MAX_PX);
        extend_trail(world, actor, (Point){leader->position.x, actor->position.y});
        extend_trail(world, actor, leader->position);
    }
    motion->is_off_grid = motion->trail == NULL && actor->movement->kind == MOVEMENT_GRID;
    contacts_note_placed(world, actor);
    travel_unsettle(world, actor_box(actor));
    actor_wake(world, actor);
}
