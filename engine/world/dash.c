// The dash: a short rush in a straight line, which neither steering nor gravity bends.
#include "engine/world/walk.h"

bool actor_is_dashing(const Actor *actor) {
    return actor->motion != NULL && actor->motion->dash.frames_left > 0;
}

bool actor_just_dashed(const Actor *actor) {
    return actor->motion != NULL && actor->motion->just_dashed;
}

void dash_end(Actor *actor) {
    if (!actor_is_dashing(actor)) {
        return;
    }
    const Movement *movement = actor->movement;
    actor->motion->dash.frames_left = 0;
    actor->motion->dash.rest_frames_left = movement->dash_rest;
    Point slowed = point_within(actor->velocity.x, actor->velocity.y, movement->speed);
    actor->velocity = (Point){slowed.x, actor_is_platformer(actor) ? actor->velocity.y : slowed.y};
}

static bool is_in_the_air(const Actor *actor) {
    return actor_is_platformer(actor) && !actor->on_ground && !actor_is_climbing(actor) &&
           actor->motion->jump.coyote_frames_left == 0;
}

// The way that is held, or else faced. From a slide it is away from the wall.
static Point dash_way(const Actor *actor, const Intent *intent) {
    if (!actor_is_platformer(actor)) {
        return point_is_zero(intent->way) ? direction_step(actor->facing) : intent->way;
    }
    if (actor_is_wall_sliding(actor)) {
        return (Point){-actor->motion->jump.wall.way, 0};
    }
    int32_t faced = actor->facing == DIRECTION_LEFT ? -1 : 1;
    return (Point){intent->way.x != 0 ? intent->way.x : faced, 0};
}

static void dash_begin(Actor *actor, const Intent *intent) {
    const Movement *movement = actor->movement;
    Motion *motion = actor->motion;
    Point way = dash_way(actor, intent);
    int32_t speed = way.x != 0 && way.y != 0 && movement->even_diagonals
                        ? speed_on_diagonal(movement->dash_speed)
                        : movement->dash_speed;
    actor->velocity = (Point){way.x * speed, way.y * speed};
    if (actor_is_platformer(actor)) {
        motion->jump.used.counts[AIR_DASH] += is_in_the_air(actor);
        motion->jump = (Jump){.coyote_frames_left = motion->jump.coyote_frames_left,
                              .used = motion->jump.used,
                              .is_wanted = motion->jump.is_wanted};
        walk_face(actor, direction_along(AXIS_X, way.x));
    } else if (intent->has_direction) {
        walk_face(actor, intent->latest);
    }
    motion->dash = (Dash){.frames_left = movement->dash_frames};
    motion->just_dashed = true;
}

void dash_steer(Actor *actor, const Intent *intent) {
    const Movement *movement = actor->movement;
    if (actor->motion == NULL && !intent->dash_pressed) {
        return;
    }
    Dash *dash = &motion_of(actor)->dash;

    // A script that throws a platformer up or down, as a spring does, ends its dash.
    if (dash->frames_left == 1 || (actor_is_platformer(actor) && actor->velocity.y != 0)) {
        dash_end(actor);
    }
    dash->frames_left = approach(dash->frames_left, 0, 1);
    bool is_asked = intent->dash_pressed || dash->buffer_frames_left > 0;
    bool is_ready = dash->frames_left == 0 && dash->rest_frames_left == 0 &&
                    movement->dash_speed > 0 && movement->dash_frames > 0 &&
                    (!is_in_the_air(actor) || actor_air_moves_left(actor, AIR_DASH) > 0);
    if (is_asked && is_ready) {
        dash_begin(actor, intent);
        return;
    }
    dash->rest_frames_left = approach(dash->rest_frames_left, 0, 1);
    dash->buffer_frames_left =
        intent->dash_pressed ? movement->buffer : approach(dash->buffer_frames_left, 0, 1);
}
