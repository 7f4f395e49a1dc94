// Followers. A follower goes where its leader has been, so it needs no test against walls.
#include "engine/containers/memory.h"
#include "engine/world/contact_table.h"
#include "engine/world/walk.h"

#include <string.h>

// A diagonal counts as its longer side, so that one step on the grid is always one cell.
static int64_t length_between(Point a, Point b) {
    return int_max(llabs((int64_t)b.x - a.x), llabs((int64_t)b.y - a.y));
}

// The actor's position; or in a hop, where it will land.
static Point landing_of(const Actor *actor) {
    Point left = actor->motion != NULL ? hop_left(actor->motion->hop) : (Point){0, 0};
    return point_within((int64_t)actor->position.x + left.x, (int64_t)actor->position.y + left.y,
                        POSITION_MAX);
}

// The actor's position; or in a hop, where it took off.
static Point take_off_of(const Actor *actor) {
    Point landing = landing_of(actor);
    Point whole = actor_is_hopping(actor) ? actor->motion->hop.whole : (Point){0, 0};
    return point_within((int64_t)landing.x - whole.x, (int64_t)landing.y - whole.y, POSITION_MAX);
}

static bool is_rising(const Actor *actor) {
    return actor_is_following(actor) ? actor->motion->trail->is_rising
                                     : actor_is_platformer(actor) && actor->pose == POSE_JUMP;
}

// Where the trail is `back` points before its end. It starts at the follower.
static Point point_from_end(const Actor *actor, int32_t back) {
    const Trail *trail = actor->motion->trail;
    return back < trail->count ? trail->points[trail->count - 1 - back].position
                               : landing_of(actor);
}

static bool goes_straight_on(Point a, Point b, Point c) {
    int64_t ab_x = (int64_t)b.x - a.x;
    int64_t ab_y = (int64_t)b.y - a.y;
    int64_t bc_x = (int64_t)c.x - b.x;
    int64_t bc_y = (int64_t)c.y - b.y;
    return ab_x * bc_y == ab_y * bc_x && sign_of(ab_x) == sign_of(bc_x) &&
           sign_of(ab_y) == sign_of(bc_y);
}

static void drop_first_point(Trail *trail) {
    trail->count--;
    memmove(trail->points, trail->points + 1, (size_t)trail->count * sizeof(Footstep));
}

// Goes toward the trail's first point by at most `distance`, or begins the hop to it. Returns how
// far it went.
static int64_t take_footstep(World *world, Actor *actor, int64_t distance) {
    Trail *trail = actor->motion->trail;
    Footstep next = trail->points[0];
    int64_t length = length_between(actor->position, next.position);
    int64_t dx = (int64_t)next.position.x - actor->position.x;
    int64_t dy = (int64_t)next.position.y - actor->position.y;
    if (next.hop_frames > 0 || length <= distance) {
        drop_first_point(trail);
    } else {
        dx = dx * distance / length;
        dy = dy * distance / length;
    }
    if (dx != 0 || (dy != 0 && !actor_is_platformer(actor))) {
        walk_face(actor, direction_toward(dx, actor_is_platformer(actor) ? 0 : dy));
    }
    actor->motion->just_jumped |= next.is_rising && !trail->is_rising;
    trail->is_rising = next.is_rising;
    if (next.hop_frames > 0) {
        hop_begin(actor, point_within(dx, dy, POSITION_MAX), next.hop_frames);
        return 0;
    }
    travel_offset(world, actor, dx, dy);
    return int_min(length, distance);
}

// Goes `distance` along the trail, or to its end. A hop cannot stop over what it clears: it goes on
// by a frame's worth at least, and by more only to keep up.
static void walk_trail(World *world, Actor *actor, int64_t distance) {
    bool has_hopped = false;
    while (actor_is_hopping(actor) || (distance > 0 && actor->motion->trail->count > 0)) {
        if (!actor_is_hopping(actor)) {
            distance -= take_footstep(world, actor, distance);
            continue;
        }
        Hop hop = actor->motion->hop;
        int64_t stride = length_between((Point){0, 0}, hop.whole) / hop.frames;
        if (has_hopped && (stride == 0 || distance < stride)) {
            return;
        }
        Point before = actor->position;
        walk_on(world, actor);
        distance -= length_between(before, actor->position);
        has_hopped = true;
    }
}

static void extend_trail(World *world, Actor *actor, Footstep step) {
    Trail *trail = actor->motion->trail;
    if (point_equals(step.position, point_from_end(actor, 0))) {
        return;
    }
    const Footstep *last = trail->count > 0 ? &trail->points[trail->count - 1] : NULL;
    if (last != NULL && last->hop_frames == 0 && step.hop_frames == 0 &&
        last->is_rising == step.is_rising &&
        goes_straight_on(point_from_end(actor, 1), last->position, step.position)) {
        trail->count--;
    } else if (trail->count == TRAIL_MAX_POINTS) {
        while (actor_is_hopping(actor)) {
            walk_on(world, actor);
        }
        take_footstep(world, actor, INT64_MAX);
    }
    trail->points[trail->count++] = step;
}

// A hop joins the trail whole, as soon as it has begun.
static void note_leader(World *world, Actor *actor, const Actor *leader) {
    extend_trail(world, actor, (Footstep){take_off_of(leader), .is_rising = is_rising(leader)});
    if (actor_is_hopping(leader)) {
        extend_trail(world, actor, (Footstep){landing_of(leader), leader->motion->hop.frames});
    }
}

// How far the follower is behind its leader, along the trail.
static int64_t trail_length(const Actor *actor, const Actor *leader) {
    int64_t length = length_between(actor->position, landing_of(actor)) -
                     length_between(leader->position, landing_of(leader));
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

// The leader as the end of the follower's trail sees it: on a map that wraps, its nearest copy.
static Actor leader_near(const World *world, const Actor *actor, const Actor *leader) {
    Actor copy = *leader;
    copy.position =
        wrap_position_near(world->terrain.map, leader->position, point_from_end(actor, 0));
    return copy;
}

void follower_take_turn(World *world, Actor *actor) {
    Trail *trail = actor->motion->trail;
    const Actor *leader = world_actor(world, trail->leader);
    if (leader == NULL || !leader->on_map) {
        actor_follow(world, actor, NULL, 0);
        return;
    }
    Actor near = leader_near(world, actor, leader);
    leader = &near;
    Point end = point_from_end(actor, 0);
    int64_t moved = 0;
    if (!point_equals(end, landing_of(leader))) {
        Point place = take_off_of(leader);
        moved = length_between(end, place);
        if (has_teleported(world, leader, moved)) {
            actor_set_position(world, actor, place.x, place.y);
            return;
        }
        note_leader(world, actor, leader);
    }

    // A follower does not wait in mid-air for a leader who has landed and stopped.
    bool hangs = leader->on_ground && moved == 0 && !has_floor(world, actor);
    int64_t gap = hangs ? 0 : to_subpixels(trail->gap_px);
    int64_t pace = int_max(moved, leader->movement->speed);
    int64_t slack = trail_length(actor, leader) - gap;
    int64_t y_before = actor->position.y;
    walk_trail(world, actor, int_min(slack, actor_is_hopping(actor) ? 2 * pace : pace));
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
    // A follower is always awake, so it is in one of these lists.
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
        Actor near = leader_near(world, actor, leader);
        extend_trail(world, actor, (Footstep){{take_off_of(&near).x, actor->position.y}});
        note_leader(world, actor, &near);
    }
    motion->is_off_grid = motion->trail == NULL && actor->movement->kind == MOVEMENT_GRID;
    contacts_note_placed(world, actor);
    travel_unsettle(world, actor_box(actor));
    actor_wake(world, actor);
}

ActorId actor_leader(const Actor *actor, int32_t *gap_px) {
    *gap_px = actor_is_following(actor) ? actor->motion->trail->gap_px : 0;
    return actor_is_following(actor) ? actor->motion->trail->leader : NO_ACTOR;
}
