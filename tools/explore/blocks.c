#include "tools/explore/blocks.h"

enum { REACH = 12, SIDE = 2 * REACH + 1, SPOT_WEIGHT = 1000 };

// A script may make a block `pushable` only while it is leant on.
bool is_like_a_block(const Actor *actor) {
    const Movement *movement = actor->movement;
    const Traits *traits = actor->traits;
    return movement->pushable || (actor->solid && movement->kind == MOVEMENT_GRID &&
                                  movement->behavior == BEHAVIOR_STILL && !traits->answers &&
                                  !traits->feels_touch && !traits->feels_hits);
}

// Whether an event other than `ignored`, that lies still, covers the middle of the cell.
static bool has_event(const World *world, Point cell, bool is_solid, const Actor *ignored) {
    Box box = map_cell_box(world->terrain.map, cell.x, cell.y);
    ActorIds found = {0};
    world_actors_in(world, box_grown(box, (box.left - box.right) / 3, (box.top - box.bottom) / 3),
                    -1, &found);
    bool has_one = false;
    for (int32_t i = 0; i < found.count; i++) {
        const Actor *actor = world_actor(world, found.items[i]);
        has_one |= actor != ignored && found.items[i] != world->player &&
                   actor->solid == is_solid &&
                   (is_solid ||
                    (!actor->traits->feels_hits && actor->movement->behavior == BEHAVIOR_STILL &&
                     actor->look.visible && actor->width_px <= 2 * world->terrain.map->cell_px.x));
    }
    ARRAY_FREE(&found);
    return has_one;
}

bool is_spot_for_block(const World *world, Point cell) {
    const Tile *tile = terrain_top_tile(&world->terrain, cell.x, cell.y);
    return (tile && tile->tags.count > 0) || has_event(world, cell, false, NULL);
}

bool is_corner(const Terrain *terrain, Point cell) {
    return (terrain_is_blocked(terrain, cell.x - 1, cell.y) ||
            terrain_is_blocked(terrain, cell.x + 1, cell.y)) &&
           (terrain_is_blocked(terrain, cell.x, cell.y - 1) ||
            terrain_is_blocked(terrain, cell.x, cell.y + 1));
}

static bool is_free(const World *world, Point cell, const Actor *block) {
    return !terrain_is_blocked(&world->terrain, cell.x, cell.y) &&
           !has_event(world, cell, true, block);
}

Way plan_pushes(const World *world, const Actor *block, Random *random) {
    struct {
        Point offset;
        int32_t parent;
        int32_t length;
        Direction push;
    } places[SIDE * SIDE] = {0};
    bool is_listed[SIDE][SIDE] = {[REACH][REACH] = true};
    Point start = map_feet_cell(world->terrain.map, block->position);
    int32_t count = 1;
    int32_t chosen = 0;
    int64_t total = 0;
    for (int32_t i = 0; i < count && places[i].length < WAY_MAX_STEPS; i++) {
        Point at = {start.x + places[i].offset.x, start.y + places[i].offset.y};
        int64_t first = random_between(random, 0, DIRECTION_COUNT - 1);
        for (int64_t turn = first; turn < first + DIRECTION_COUNT; turn++) {
            Point step = direction_step((Direction)(turn % DIRECTION_COUNT));
            Point offset = {places[i].offset.x + step.x, places[i].offset.y + step.y};
            Point ahead = {at.x + step.x, at.y + step.y};
            if (abs(offset.x) > REACH || abs(offset.y) > REACH ||
                is_listed[REACH + offset.y][REACH + offset.x] || !is_free(world, ahead, block) ||
                !is_free(world, (Point){at.x - step.x, at.y - step.y}, block)) {
                continue;
            }
            is_listed[REACH + offset.y][REACH + offset.x] = true;
            places[count].offset = offset;
            places[count].parent = i;
            places[count].length = places[i].length + 1;
            places[count].push = (Direction)(turn % DIRECTION_COUNT);
            int64_t weight =
                (is_spot_for_block(world, ahead) ? SPOT_WEIGHT
                                                 : SPOT_WEIGHT / 8 / places[count].length) /
                places[count].length;
            total += weight;
            chosen = weight > 0 && random_between(random, 1, total) <= weight ? count : chosen;
            count++;
        }
    }
    Way way = {.count = places[chosen].length, .can_arrive = true};
    for (; chosen != 0; chosen = places[chosen].parent) {
        way.steps[places[chosen].length - 1] = (uint8_t)places[chosen].push;
    }
    return way;
}
