#include "engine/world/query.h"

#include "engine/world/trace.h"

#include <math.h>

enum { COUNTER_MAX_CELLS = 8 };

static uint64_t squared_distance(const World *world, const Actor *a, const Actor *b) {
    Point apart = actors_offset(world, a, b);
    return (uint64_t)((int64_t)apart.x * apart.x) + (uint64_t)((int64_t)apart.y * apart.y);
}

static bool is_counter(const Terrain *terrain, Point cell) {
    for (int32_t layer = 0; layer < terrain->map->layer_count; layer++) {
        const Tile *tile = terrain_tile(terrain, layer, cell.x, cell.y);
        if (tile != NULL && tile->is_counter) {
            return true;
        }
    }
    return false;
}

// How far in front of the player the action button is felt.
static int64_t action_reach(const World *world, const Actor *player) {
    const Map *map = world->terrain.map;
    Direction facing = player->facing;
    Point way = direction_step(facing);
    Box box = actor_box(player);
    Box size = map_cell_box(map, 0, 0);
    int64_t half_cell = (way.x != 0 ? size.right : size.bottom) / 2;
    int64_t x = (box.left + box.right + way.x * (box.right - box.left)) / 2 + way.x * half_cell;
    int64_t y = (box.top + box.bottom + way.y * (box.bottom - box.top)) / 2 + way.y * half_cell;
    Point cell = {(int32_t)floor_divide(x, size.right), (int32_t)floor_divide(y, size.bottom)};
    int64_t to_far_side = 0;
    for (int32_t i = 0; i < COUNTER_MAX_CELLS && is_counter(&world->terrain, cell); i++) {
        cell = (Point){cell.x + way.x, cell.y + way.y};
        to_far_side = box_gap(box, facing, map_cell_box(map, cell.x, cell.y));
    }
    return to_far_side + half_cell + 1;
}

ActorId world_action_target(const World *world) {
    const Actor *player = world_actor(world, world->player);
    if (player == NULL || !player->on_map) {
        return NO_ACTOR;
    }
    Box reach = box_swept(actor_box(player), player->facing, action_reach(world, player));
    const Actor *best = NULL;
    uint64_t best_distance = UINT64_MAX;
    Nearby nearby = nearby_start(world, reach, ROLE_ANY);
    for (const Actor *event = nearby_next(&nearby); event != NULL; event = nearby_next(&nearby)) {
        if (event == player || !event->traits->answers ||
            !levels_meet(event->level, player->level)) {
            continue;
        }
        uint64_t distance = squared_distance(world, player, event);
        if (best == NULL || distance < best_distance ||
            (distance == best_distance && event->order < best->order)) {
            best = event;
            best_distance = distance;
        }
    }
    return best != NULL ? world_id_of(world, best) : NO_ACTOR;
}

bool actors_overlap(const World *world, const Actor *a, const Actor *b) {
    return a->on_map && b->on_map &&
           wrap_boxes_overlap(world->terrain.map, actor_hurt_box(a), actor_hurt_box(b));
}

double actors_distance(const World *world, const Actor *a, const Actor *b) {
    return sqrt((double)squared_distance(world, a, b)) / SUBPIXELS;
}

static bool boxes_touch(const Map *map, Box a, Box b) {
    return wrap_boxes_overlap(map, box_grown(a, 1, 0), b) ||
           wrap_boxes_overlap(map, box_grown(a, 0, 1), b);
}

static bool actors_touch(const Map *map, const Actor *a, const Actor *b) {
    return boxes_touch(map, actor_hurt_box(a), actor_hurt_box(b)) ||
           ((a->solid || b->solid) && boxes_touch(map, actor_box(a), actor_box(b)));
}

// Those with the tag in `box`; if there is a `toucher`, only those that touch it.
static void find_actors(const World *world, Box box, int32_t tag, const Actor *toucher,
                        ActorIds *found) {
    const Map *map = world->terrain.map;
    RankedList list = {0};
    Nearby nearby = nearby_start_by_extent(world, box, ROLE_ANY);
    for (const Actor *other = nearby_next(&nearby); other != NULL; other = nearby_next(&nearby)) {
        if ((tag < 0 || tags_have(other->traits->tags, tag)) && other != toucher &&
            (toucher != NULL ? actors_touch(map, toucher, other)
                             : wrap_boxes_overlap(map, box, actor_hurt_box(other)))) {
            ARRAY_PUSH(&list, ranked(world, other));
        }
    }
    ranked_sort(&list, 0);
    found->count = 0;
    for (int32_t i = 0; i < list.count; i++) {
        ARRAY_PUSH(found, list.items[i].id);
    }
    ARRAY_FREE(&list);
}

void world_touching(const World *world, const Actor *actor, int32_t tag, ActorIds *found) {
    Box around = actor->on_map ? box_grown(actor_extent(actor), 1, 1) : (Box){0};
    find_actors(world, around, tag, actor, found);
}

void world_actors_in(const World *world, Box box, int32_t tag, ActorIds *found) {
    find_actors(world, box, tag, NULL, found);
}

static bool has_tag_under(const World *world, const Actor *actor, Box box, int32_t tag) {
    Box cells = map_cells_under(world->terrain.map, box);
    for (int64_t y = cells.top; y < cells.bottom; y++) {
        for (int64_t x = cells.left; x < cells.right; x++) {
            if (terrain_has_tag_at_level(&world->terrain, x, y, tag,
                                         actor->level != LEVEL_GROUND)) {
                return true;
            }
        }
    }
    return false;
}

bool world_stands_on_tag(const World *world, const Actor *actor, int32_t tag) {
    if (!actor->on_map || actor_is_hopping(actor)) {
        return false;
    }
    Box box = actor_box(actor);
    Point feet = map_feet_cell(world->terrain.map, actor->position);
    Box sole = {box.left, box.bottom, box.right, box.bottom + 1};
    return has_tag_under(world, actor, map_cell_box(world->terrain.map, feet.x, feet.y), tag) ||
           (actor->on_ground && has_tag_under(world, actor, sole, tag));
}

bool world_touches_tag(const World *world, const Actor *actor, int32_t tag) {
    Box box = actor_box(actor);
    return actor->on_map && (has_tag_under(world, actor, box_grown(box, 1, 0), tag) ||
                             has_tag_under(world, actor, box_grown(box, 0, 1), tag));
}

bool world_can_move(const World *world, const Actor *actor, int64_t dx, int64_t dy) {
    Point offset = point_within(dx, dy, POSITION_MAX);
    return !trace_offset(mover_asking(world, actor), offset.x, offset.y).is_blocked;
}

bool world_is_stuck(const World *world, const Actor *actor) {
    Mover mover = mover_asking(world, actor);
    return mover_is_stuck(&mover);
}
