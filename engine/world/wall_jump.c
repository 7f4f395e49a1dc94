// A platformer in the air beside a wall: sliding down it, and jumping off it.
#include "engine/world/walk.h"

// A wall this near can be jumped off, so that a jump pressed just before touching it works.
enum { WALL_REACH = 2 * SUBPIXELS };

int32_t actor_wall_way(const Actor *actor) {
    const Motion *motion = actor->motion;
    return motion != NULL && motion->jump.wall.is_near ? motion->jump.wall.way : 0;
}

// The gap to a wall on that side, or INT64_MAX if none is in reach. The map's edge is no wall,
// since nothing shows there, and nor is the face of a slope.
static int64_t gap_to_wall(World *world, const Actor *actor, int32_t way) {
    if (actor->velocity.x * way < 0) {
        return INT64_MAX;
    }
    Mover mover = mover_of(world, actor);
    Direction direction = direction_along(AXIS_X, way);
    Trace ahead = trace(&mover, direction, WALL_REACH + 1);
    bool is_wall =
        ahead.actor != NULL || (ahead.obstacle.kind != OBSTACLE_NONE &&
                                !obstacle_is_incline(&ahead.obstacle, mover.box, direction));
    return is_wall ? ahead.distance : INT64_MAX;
}

void wall_feel(World *world, Actor *actor, const Intent *intent) {
    const Movement *movement = actor->movement;
    Wall *wall = &actor->motion->jump.wall;
    int32_t kick_frames_left = approach(wall->kick_frames_left, 0, 1);
    bool uses_walls = movement->wall_slide_speed > 0 || movement->wall_jump_speed > 0;
    if (!uses_walls || actor->on_ground || actor_is_knocked_back(actor)) {
        *wall = (Wall){.kick_frames_left = kick_frames_left};
        return;
    }
    int64_t left = gap_to_wall(world, actor, -1);
    int64_t right = gap_to_wall(world, actor, 1);
    int64_t gap = int_min(left, right);
    if (gap == INT64_MAX) {
        *wall = (Wall){wall->way, approach(wall->grace_frames_left, 0, 1), kick_frames_left};
        return;
    }
    int32_t way = left < right || (left == right && intent->way.x < 0) ? -1 : 1;
    *wall = (Wall){way, movement->coyote + 1, gap == 0 ? 0 : kick_frames_left, .is_near = true};
    wall->is_sliding =
        movement->wall_slide_speed > 0 && gap == 0 && intent->way.x == way && actor->velocity.y > 0;
    if (wall->is_sliding) {
        actor->velocity.y = (int32_t)int_min(actor->velocity.y, movement->wall_slide_speed);
    }
}

bool wall_allows_jump(const Actor *actor) {
    return actor->movement->wall_jump_speed > 0 && actor->motion->jump.wall.grace_frames_left > 0;
}

void wall_kick_off(Actor *actor, int32_t way) {
    actor->velocity.x = -way * actor->movement->wall_jump_speed;
    actor->motion->jump.wall = (Wall){.kick_frames_left = actor->movement->wall_jump_frames};
    walk_face(actor, direction_along(AXIS_X, -way));
}
