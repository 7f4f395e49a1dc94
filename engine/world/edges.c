// Going over a map's edge: onto a joined map, or round to the other side of one that wraps.
#include "engine/world/contact_table.h"
#include "engine/world/walk.h"

#include <string.h>

const Join *world_crossed_join(const World *world) {
    const Map *map = world->terrain.map;
    Box box = actor_box(world_actor(world, world->player));
    Point centre = box_offset((Box){0}, box);
    Box speck = {centre.x, centre.y, centre.x + 1, centre.y + 1};
    const Join *join = NULL;
    for (Direction side = 0; side < DIRECTION_COUNT && join == NULL; side++) {
        join = box_exit(speck, side, map_box(map)) <= 0 ? map_join_beside(map, side, box) : NULL;
    }
    return join;
}

// Whether the cells of the map that `join` leads to go on from those of `from`.
static bool cells_line_up(const Map *from, const Join *join, const Map *to) {
    return point_equals(from->cell_px, to->cell_px) && join->corner_px.x % to->cell_px.x == 0 &&
           join->corner_px.y % to->cell_px.y == 0;
}

void world_begin_crossing(World *world, const Join *join, const Map *map) {
    Actor *player = world_actor(world, world->player);
    Actor before = *player;
    Motion was = *motion_of(player);
    bool lines_up = cells_line_up(world->terrain.map, join, map);
    bool was_routed = route_is_running(player);
    world_enter_map(world, map);
    actor_set_position(world, player, before.position.x - to_subpixels(join->corner_px.x),
                       before.position.y - to_subpixels(join->corner_px.y));
    world_put_on_map(world, player);
    *motion_of(player) = (Motion){
        .step = was.step,
        .hop = was.hop,
        .jump = was.jump,
        .dash = was.dash,
        .knock_frames_left = was.knock_frames_left,
        .is_off_grid = was.is_off_grid || (!lines_up && player->movement->kind == MOVEMENT_GRID),
    };
    memcpy(player->motion->timer_frames_left, was.timer_frames_left, sizeof was.timer_frames_left);
    player->velocity = was_routed ? player->velocity : before.velocity;
    player->moving = before.moving;
    player->pose = before.pose;
    player->pose_clock = before.pose_clock;
    player->lift_px = before.lift_px;
}

void world_end_crossing(World *world) {
    Actor *player = world_actor(world, world->player);
    travel_feel_ground(world, player);
    world->player_has_arrived = true;
    camera_snap(world);
}

void actor_wrap(World *world, Actor *actor) {
    if (!map_wraps(world->terrain.map)) {
        return;
    }
    Point inside = wrap_position(world->terrain.map, actor->position);
    if (point_equals(inside, actor->position)) {
        return;
    }
    Trail *trail = actor->motion != NULL ? actor->motion->trail : NULL;
    for (int32_t i = 0; trail != NULL && i < trail->count; i++) {
        Point *point = &trail->points[i].position;
        *point = point_within((int64_t)point->x + inside.x - actor->position.x,
                              (int64_t)point->y + inside.y - actor->position.y, POSITION_MAX);
    }
    actor->position = inside;
    index_update(world, actor);
}
