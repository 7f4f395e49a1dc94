// Where to put an actor that has ended up inside something.
#include "engine/containers/memory.h"
#include "engine/world/query.h"
#include "engine/world/trace.h"

enum { FREE_PLACE_MAX_CELLS = 256, FREE_PLACE_MAX_WORK = 50 * 1000 * 1000 };

typedef struct {
    Mover mover;
    Point middle; // The cell that the search spreads from.
    int64_t best_distance;
    Point best;
} PlaceSearch;

static void try_place(PlaceSearch *search, int64_t dx, int64_t dy) {
    const Map *map = search->mover.world->terrain.map;
    int64_t x = search->middle.x + dx;
    int64_t y = search->middle.y + dy;
    if (dx * dx + dy * dy >= search->best_distance || !map_holds(map, x, y) ||
        *search->mover.work > FREE_PLACE_MAX_WORK) {
        return;
    }
    Point from = search->mover.actor->position;
    Point to = map_feet_position(map, x, y);
    Mover there = search->mover;
    there.box = box_moved(there.box, (int64_t)to.x - from.x, (int64_t)to.y - from.y);
    if (!mover_is_stuck(&there)) {
        search->best_distance = dx * dx + dy * dy;
        search->best = to;
    }
}

static bool find_free_cell(Mover mover, Point *position) {
    const Actor *actor = mover.actor;
    const Map *map = mover.world->terrain.map;
    Point cell = map_feet_cell(map, actor->position);
    int64_t work = 0;
    PlaceSearch search = {mover, .best_distance = INT64_MAX};
    search.mover.work = &work;
    search.middle = (Point){(int32_t)int_clamp(cell.x, 0, map->size.x - 1),
                            (int32_t)int_clamp(cell.y, 0, map->size.y - 1)};
    for (int64_t ring = 0; ring <= FREE_PLACE_MAX_CELLS && ring * ring < search.best_distance;
         ring++) {
        for (int64_t along = -ring; along <= ring; along++) {
            try_place(&search, along, -ring);
            try_place(&search, -ring, along);
            try_place(&search, ring, along);
            try_place(&search, along, ring);
        }
    }
    *position = search.best_distance < INT64_MAX ? search.best : actor->position;
    return search.best_distance < INT64_MAX;
}

bool world_nearest_free_place(const World *world, const Actor *actor, Point *position) {
    *position = actor->position;
    return !world_is_stuck(world, actor) || find_free_cell(mover_asking(world, actor), position);
}

// The shortest straight way out, of at most a cell. On the grid, only a whole cell will do.
static bool find_way_out(Mover mover, Point *position) {
    const Actor *actor = mover.actor;
    const Direction ways[] = {actor_is_platformer(actor) ? DIRECTION_UP : actor->facing,
                              DIRECTION_UP, DIRECTION_LEFT, DIRECTION_RIGHT, DIRECTION_DOWN};
    Box cell = map_cell_box(mover.world->terrain.map, 0, 0);
    int64_t shortest = INT64_MAX;
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        int64_t limit = direction_axis(ways[i]) == AXIS_X ? cell.right : cell.bottom;
        int64_t needed =
            actor->movement->kind == MOVEMENT_GRID ? limit : mover_clearance(mover, ways[i], limit);
        Mover there = mover;
        there.box = box_pushed(mover.box, ways[i], needed);
        if (needed > 0 && needed < shortest && !mover_is_stuck(&there)) {
            Point way = direction_step(ways[i]);
            shortest = needed;
            *position = point_within(actor->position.x + way.x * needed,
                                     actor->position.y + way.y * needed, POSITION_MAX);
        }
    }
    return shortest < INT64_MAX;
}

// Returns false if the actor is in no wall, or there is no place out of it. To arrive on a solid
// event, such as a door, is no mistake.
static bool find_place_clear_of_walls(const World *world, const Actor *actor, Point *place) {
    Mover mover = mover_asking(world, actor);
    mover.ignores_actors = true;
    if (!mover_is_stuck(&mover)) {
        return false;
    }
    bool is_on_a_cell = !actor_is_stepping(actor);
    return (is_on_a_cell && find_way_out(mover, place)) || find_free_cell(mover, place);
}

void world_arrive_clear_of_walls(World *world) {
    Point place;
    if (find_place_clear_of_walls(world, world_actor(world, world->player), &place)) {
        world_arrive(world, place);
    }
}

void actor_fit_in(World *world, Actor *actor) {
    const Map *map = world->terrain.map;
    Point place = map_feet_cell(map, actor->position);
    if (actor->movement->kind == MOVEMENT_GRID) {
        place = map_feet_position(map, int_clamp(place.x, 0, map->size.x - 1),
                                  int_clamp(place.y, 0, map->size.y - 1));
        actor_set_position(world, actor, place.x, place.y);
    }
    if (find_place_clear_of_walls(world, actor, &place)) {
        actor_set_position(world, actor, place.x, place.y);
    }
}
