#include "engine/world/path.h"

#include "engine/containers/memory.h"
#include "engine/world/query.h"

typedef struct {
    Point offset; // In cells, from the start.
    Level level;
    Direction came_by;
    int32_t parent;
    int32_t length;    // The length of the shortest path to here so far.
    int32_t remaining; // A lower bound on the steps from here to the goal.
    bool is_done;
} Place;

// The places that a search has reached, in that order, and a hash table of them.
typedef struct {
    Place *items;
    int32_t count;
    int32_t capacity;
    int32_t *buckets; // Each is a place's number plus one, or 0.
    int32_t bucket_count;
} Places;

typedef struct {
    int32_t total;
    int32_t remaining;
    int32_t place;
} Lead;

typedef struct {
    World *world;
    PathGoal goal;
    Mover start;
    Point goal_offset;
    Places places;
    ARRAY(Lead) leads; // A binary heap.
} Search;

static bool is_better(Lead a, Lead b) {
    if (a.total != b.total) {
        return a.total < b.total;
    }
    return a.remaining != b.remaining ? a.remaining < b.remaining : a.place < b.place;
}

static void push_lead(Search *search, Lead lead) {
    ARRAY_PUSH(&search->leads, lead);
    Lead *heap = search->leads.items;
    int32_t at = search->leads.count - 1;
    for (; at > 0 && is_better(lead, heap[(at - 1) / 2]); at = (at - 1) / 2) {
        heap[at] = heap[(at - 1) / 2];
    }
    heap[at] = lead;
}

static int32_t pop_lead(Search *search) {
    Lead *heap = search->leads.items;
    int32_t best = heap[0].place;
    int32_t count = --search->leads.count;
    int32_t at = 0;
    for (int32_t child = 1; child < count; child = 2 * at + 1) {
        child += child + 1 < count && is_better(heap[child + 1], heap[child]);
        if (!is_better(heap[child], heap[count])) {
            break;
        }
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = heap[count];
    return best;
}

static int32_t *bucket_of(const Places *places, const Place *place) {
    uint64_t key = (uint64_t)(uint32_t)place->offset.y << 32 | (uint32_t)place->offset.x;
    uint32_t mask = (uint32_t)places->bucket_count - 1;
    uint32_t at = (uint32_t)(key * UINT64_C(0x9e3779b97f4a7c15) >> 40) & mask;
    for (; places->buckets[at] != 0; at = (at + 1) & mask) {
        const Place *known = &places->items[places->buckets[at] - 1];
        if (point_equals(known->offset, place->offset) && known->level == place->level) {
            break;
        }
    }
    return &places->buckets[at];
}

// The bucket that holds the place, or that is free for it.
static int32_t *find_place(Places *places, const Place *place) {
    if (places->count >= places->bucket_count / 2) {
        free(places->buckets);
        places->bucket_count = places->bucket_count == 0 ? 256 : places->bucket_count * 4;
        places->buckets = memory_new((size_t)places->bucket_count, sizeof(int32_t));
        for (int32_t i = 0; i < places->count; i++) {
            *bucket_of(places, &places->items[i]) = i + 1;
        }
    }
    return bucket_of(places, place);
}

// Finds a place that the search has reached, or returns NULL.
static const Place *known_place(const Places *places, const Place *place) {
    int32_t bucket = places->count > 0 ? *bucket_of(places, place) : 0;
    return bucket == 0 ? NULL : &places->items[bucket - 1];
}

static void places_free(Places *places) {
    free(places->items);
    free(places->buckets);
    *places = (Places){0};
}

static void offer(Search *search, Place place) {
    const Map *map = search->world->terrain.map;
    Point to_goal = wrap_cell_offset(map, place.offset, search->goal_offset);
    place.remaining = abs(to_goal.x) + abs(to_goal.y);
    place.offset = wrap_cell_offset(map, (Point){0, 0}, place.offset);
    int32_t *bucket = find_place(&search->places, &place);
    if (*bucket == 0) {
        ARRAY_PUSH(&search->places, place);
        *bucket = search->places.count;
    } else if (place.length < search->places.items[*bucket - 1].length) {
        search->places.items[*bucket - 1] = place;
    } else {
        return;
    }
    push_lead(search, (Lead){place.length + place.remaining, place.remaining, *bucket - 1});
}

// `origin` is the mover at the offset 0, 0.
static Mover mover_at(Mover origin, const Place *place) {
    Box cell = map_cell_box(origin.world->terrain.map, place->offset.x, place->offset.y);
    origin.box = box_moved(origin.box, cell.left, cell.top);
    origin.level = place->level;
    return origin;
}

// Gives the place that a step from `from` leads to, unless it is blocked.
static bool try_step(Mover origin, const Place *from, Direction direction, Place *next) {
    Mover mover = mover_at(origin, from);
    Point way = direction_step(direction);
    Point offset = cell_offset(origin.world, way);
    if (trace(&mover, direction, abs(offset.x + offset.y)).is_blocked) {
        return false;
    }
    mover.box = box_moved(mover.box, offset.x, offset.y);
    *next = (Place){{from->offset.x + way.x, from->offset.y + way.y},
                    mover_next_level(&mover),
                    direction,
                    .length = from->length + 1};
    return true;
}

// Whether a step could only lead to a place that has as short a way already, and needs no test.
static bool is_known_ahead(Search *search, const Place *from, Direction direction) {
    Point way = direction_step(direction);
    Place ahead = {{from->offset.x + way.x, from->offset.y + way.y}, LEVEL_GROUND};
    const Place *known = known_place(&search->places, &ahead);
    return known != NULL && known->length <= from->length + 1 &&
           !search->world->terrain.map->tileset->has_ramps;
}

static void look_around(Search *search, int32_t number) {
    Place from = search->places.items[number];
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        Place next;
        if (!is_known_ahead(search, &from, direction) &&
            try_step(search->start, &from, direction, &next)) {
            next.parent = number;
            offer(search, next);
        }
    }
}

static bool is_beside(const World *world, Box box, Box target) {
    Box cell = map_cell_box(world->terrain.map, 0, 0);
    target = wrap_box_near(world->terrain.map, target, box);
    return box_overlaps(box_grown(box, cell.right, 0), target) ||
           box_overlaps(box_grown(box, 0, cell.bottom), target);
}

bool path_is_beside(const World *world, Box box, const Actor *target) {
    return is_beside(world, box, actor_box(target));
}

static bool is_goal(const Search *search, const Place *place) {
    const Actor *target = search->goal.target;
    if (target == NULL) {
        return place->remaining == 0;
    }
    return levels_meet(place->level, target->level) &&
           path_is_beside(search->world, mover_at(search->start, place).box, target);
}

static Path beginning_of(const Search *search, int32_t last) {
    const Place *places = search->places.items;
    Path path = {0, (int32_t)int_min(places[last].length, PATH_MAX_STEPS)};
    for (int32_t at = last; at != 0; at = places[at].parent) {
        path.steps = path.steps << 2 | places[at].came_by;
    }
    return path;
}

// A grid walker counts cells from where it is, and any other from the middle of its cell.
static Point starting_position(const World *world, const Actor *actor) {
    const Map *map = world->terrain.map;
    if (actor->movement->kind == MOVEMENT_GRID) {
        return actor->position;
    }
    Point cell = map_feet_cell(map, actor->position);
    return map_feet_position(map, cell.x, cell.y);
}

static Mover starting_mover(World *world, const Actor *actor, PathGoal goal) {
    Point position = starting_position(world, actor);
    Mover start = mover_of(world, actor);
    start.box = box_moved(start.box, (int64_t)position.x - actor->position.x,
                          (int64_t)position.y - actor->position.y);
    start.crosses_joins = false;
    start.ignores_actors |= goal.ignores_actors;
    start.avoids_pits |= goal.avoids_pits;
    start.ignores_movers = goal.ignores_movers;
    start.sees_held_cells &= !goal.ignores_movers;
    return start;
}

static Search search_new(World *world, const Actor *actor, PathGoal goal) {
    const Map *map = world->terrain.map;
    Point from = map_feet_cell(map, starting_position(world, actor));
    Point to = goal.target != NULL ? map_feet_cell(map, goal.target->position) : goal.cell;
    Search search = {
        world, goal, starting_mover(world, actor, goal), {to.x - from.x, to.y - from.y}};
    ARRAY_RESERVE(&search.places, 64);
    return search;
}

PathOutcome path_find(World *world, const Actor *actor, PathGoal goal, Path *path) {
    Search search = search_new(world, actor, goal);
    offer(&search, (Place){.level = actor->level});
    int32_t best = 0;
    bool is_found = false;
    while (!is_found && search.leads.count > 0 && search.places.count <= goal.cell_limit &&
           !world_is_spent(world)) {
        int32_t number = pop_lead(&search);
        Place *place = &search.places.items[number];
        is_found = is_goal(&search, place);
        if (is_found || place->remaining < search.places.items[best].remaining) {
            best = number;
        }
        if (!is_found && !place->is_done) {
            place->is_done = true;
            look_around(&search, number);
        }
    }
    *path = beginning_of(&search, best);
    PathOutcome failure = search.leads.count > 0 ? PATH_TOO_FAR : PATH_NONE;
    places_free(&search.places);
    ARRAY_FREE(&search.leads);
    return is_found ? PATH_FOUND : failure;
}

Way world_plan_way(World *world, const Actor *actor, Point cell, const Actor *target) {
    _Static_assert((int)WAY_MAX_STEPS == (int)PATH_MAX_STEPS, "a way holds a path");
    int64_t work = world->work;
    bool was_overloaded = world->is_overloaded;
    PathGoal goal = {cell, target, WAY_MAX_CELLS, .ignores_movers = true, .avoids_pits = true};
    Path path;
    world->work = 0;
    Way way = {.can_arrive = path_find(world, actor, goal, &path) == PATH_FOUND};
    world->work = work;
    world->is_overloaded = was_overloaded;
    for (; way.count < path.count; path.steps >>= 2) {
        way.steps[way.count++] = (uint8_t)(path.steps & 3);
    }
    return way;
}

// A breadth-first search outward from the player's cell, which goes only as far as it is asked to.
// What it says of a place does not depend on who asked before, so it is not saved. Its places'
// offsets are cells of the map, and `came_by` is the way to go from each.
struct Flood {
    Box box; // Its movers' box when they are on the cell 0, 0.
    bool ignores_tiles;
    bool ignores_actors;
    bool avoids_pits;
    Point player_cell;
    Level player_level;
    uint64_t walls_version;
    Places places;
    int32_t done_count; // The places whose neighbours have been looked at.
};

enum { FLOOD_MAX_COUNT = 16 };

static Level last_level(const Map *map) {
    return map->tileset->has_ramps ? LEVEL_DECK : LEVEL_GROUND;
}

static bool can_stand(Mover origin, const Place *place) {
    Mover mover = mover_at(origin, place);
    return map_holds(origin.world->terrain.map, place->offset.x, place->offset.y) &&
           mover_next_level(&mover) == place->level && !mover_is_stuck(&mover);
}

static void add_place(Places *places, Place place) {
    int32_t *bucket = find_place(places, &place);
    ARRAY_PUSH(places, place);
    *bucket = places->count;
}

// Starts anew from the places that are beside the player's cell.
static void flood_restart(World *world, Flood *flood, Mover origin, const Actor *player) {
    const Map *map = world->terrain.map;
    Point cell = map_feet_cell(map, player->position);
    places_free(&flood->places);
    *flood = (Flood){origin.box, origin.ignores_tiles, origin.ignores_actors, origin.avoids_pits,
                     cell,       player->level,        world->walls_version};
    ARRAY_RESERVE(&flood->places, 64);
    Box target = map_cell_box(map, cell.x, cell.y);
    Box near = map_cells_under(
        map, box_grown(target, box_length(origin.box, AXIS_X) + box_length(target, AXIS_X),
                       box_length(origin.box, AXIS_Y) + box_length(target, AXIS_Y)));
    for (int64_t y = near.top; y < near.bottom; y++) {
        for (int64_t x = near.left; x < near.right && !world_is_spent(world); x++) {
            for (Level level = LEVEL_GROUND; level <= last_level(map); level++) {
                Place place = {wrap_cell(map, x, y), level};
                if (!known_place(&flood->places, &place) && levels_meet(level, player->level) &&
                    is_beside(world, mover_at(origin, &place).box, target) &&
                    can_stand(origin, &place)) {
                    add_place(&flood->places, place);
                }
            }
        }
    }
}

// Adds the places from which one step leads to the next place that is not done.
static void flood_spread(Flood *flood, Mover origin) {
    const Map *map = origin.world->terrain.map;
    Place to = flood->places.items[flood->done_count++];
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        Point way = direction_step(direction);
        for (Level level = LEVEL_GROUND; level <= last_level(map); level++) {
            Place from = {wrap_cell(map, to.offset.x - way.x, to.offset.y - way.y), level,
                          direction, .length = to.length + 1};
            Place reached;
            if (!known_place(&flood->places, &from) && can_stand(origin, &from) &&
                try_step(origin, &from, direction, &reached) && reached.level == to.level) {
                add_place(&flood->places, from);
            }
        }
    }
}

// The flood for movers like `origin`, brought up to date.
static Flood *flood_for(World *world, Mover origin, const Actor *player) {
    Flood *flood = NULL;
    for (int32_t i = 0; flood == NULL && i < world->floods.count; i++) {
        Flood *kept = world->floods.items[i];
        if (box_equals(kept->box, origin.box) && kept->ignores_tiles == origin.ignores_tiles &&
            kept->ignores_actors == origin.ignores_actors &&
            kept->avoids_pits == origin.avoids_pits) {
            flood = kept;
        }
    }
    if (flood != NULL && flood->walls_version == world->walls_version &&
        flood->player_level == player->level &&
        point_equals(flood->player_cell, map_feet_cell(world->terrain.map, player->position))) {
        return flood;
    }
    if (flood == NULL) {
        if (world->floods.count < FLOOD_MAX_COUNT) {
            ARRAY_PUSH(&world->floods, memory_new(1, sizeof(Flood)));
        }
        flood = ARRAY_LAST(&world->floods);
    }
    flood_restart(world, flood, origin, player);
    return flood;
}

bool path_find_far(World *world, const Actor *actor, Path *path) {
    const Actor *player = world_actor(world, world->player);
    Point cell = map_feet_cell(world->terrain.map, actor->position);
    Mover start = starting_mover(world, actor, (PathGoal){.ignores_movers = true});
    Mover origin = mover_at(start, &(Place){{-cell.x, -cell.y}});
    Flood *flood = flood_for(world, origin, player);
    Place here = {cell, actor->level};
    while (!known_place(&flood->places, &here) && flood->done_count < flood->places.count &&
           flood->places.count < PATH_MAX_CELLS && !world_is_spent(world)) {
        flood_spread(flood, origin);
    }
    const Place *found = known_place(&flood->places, &here);
    if (found == NULL || found->length == 0) {
        return false;
    }
    *path = (Path){found->came_by, 1};
    return true;
}

void floods_free(World *world) {
    for (int32_t i = 0; i < world->floods.count; i++) {
        places_free(&world->floods.items[i]->places);
        free(world->floods.items[i]);
    }
    ARRAY_FREE(&world->floods);
}

Trace path_begin_step(World *world, Actor *actor, Path *path) {
    Direction direction = (Direction)(path->steps & 3);
    path->steps >>= 2;
    path->count--;
    Point from = starting_position(world, actor);
    Point step = cell_offset(world, direction_step(direction));
    walk_face(actor, direction);
    return walk_begin(
        world, actor,
        (Point){from.x - actor->position.x + step.x, from.y - actor->position.y + step.y});
}
