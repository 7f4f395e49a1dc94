#include "engine/world/path.h"

#include "engine/base/memory.h"

typedef struct {
    Point offset; // In cells, from the start.
    Level level;
    Direction came_by;
    int32_t parent;
    int32_t length;    // Of the shortest way here so far.
    int32_t remaining; // No way from here is shorter.
    bool is_done;
} Place;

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
    ARRAY(Place) places;
    ARRAY(Lead) leads; // A binary heap.
    int32_t *buckets;  // Each is a place's number plus one, or 0.
    int32_t bucket_count;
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

static int32_t *bucket_of(const Search *search, const Place *place) {
    uint64_t key = (uint64_t)(uint32_t)place->offset.y << 32 | (uint32_t)place->offset.x;
    uint32_t mask = (uint32_t)search->bucket_count - 1;
    uint32_t at = (uint32_t)(key * UINT64_C(0x9e3779b97f4a7c15) >> 40) & mask;
    for (; search->buckets[at] != 0; at = (at + 1) & mask) {
        const Place *known = &search->places.items[search->buckets[at] - 1];
        if (point_equals(known->offset, place->offset) && known->level == place->level) {
            break;
        }
    }
    return &search->buckets[at];
}

static void grow_buckets(Search *search) {
    free(search->buckets);
    search->bucket_count = search->bucket_count == 0 ? 256 : search->bucket_count * 4;
    search->buckets = memory_new((size_t)search->bucket_count, sizeof(int32_t));
    for (int32_t i = 0; i < search->places.count; i++) {
        *bucket_of(search, &search->places.items[i]) = i + 1;
    }
}

static void offer(Search *search, Place place) {
    if (search->places.count >= search->bucket_count / 2) {
        grow_buckets(search);
    }
    place.remaining =
        abs(search->goal_offset.x - place.offset.x) + abs(search->goal_offset.y - place.offset.y);
    int32_t *bucket = bucket_of(search, &place);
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

static Mover mover_at(const Search *search, const Place *place) {
    Mover mover = search->start;
    Box cell = map_cell_box(search->world->terrain.map, place->offset.x, place->offset.y);
    mover.box = box_moved(mover.box, cell.left, cell.top);
    mover.level = place->level;
    return mover;
}

static void look_around(Search *search, int32_t number) {
    Place from = search->places.items[number];
    Mover mover = mover_at(search, &from);
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        Point way = direction_step(direction);
        Point offset = cell_offset(search->world, way);
        if (!trace(&mover, direction, abs(offset.x + offset.y)).is_blocked) {
            Place next = {{from.offset.x + way.x, from.offset.y + way.y},
                          from.level,
                          direction,
                          number,
                          from.length + 1};
            Mover there = mover_at(search, &next);
            next.level = mover_next_level(&there);
            offer(search, next);
        }
    }
}

bool path_is_beside(const World *world, Box box, const Actor *target) {
    Box cell = map_cell_box(world->terrain.map, 0, 0);
    return box_overlaps(box_grown(box, cell.right, 0), actor_box(target)) ||
           box_overlaps(box_grown(box, 0, cell.bottom), actor_box(target));
}

static bool is_goal(const Search *search, const Place *place) {
    const Actor *target = search->goal.target;
    if (target == NULL) {
        return place->remaining == 0;
    }
    return levels_meet(place->level, target->level) &&
           path_is_beside(search->world, mover_at(search, place).box, target);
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

static Search search_new(World *world, const Actor *actor, PathGoal goal) {
    const Map *map = world->terrain.map;
    Point position = starting_position(world, actor);
    Point from = map_feet_cell(map, position);
    Point to = goal.target != NULL ? map_feet_cell(map, goal.target->position) : goal.cell;
    Search search = {world, goal, mover_of(world, actor), {to.x - from.x, to.y - from.y}};
    search.start.box = box_moved(search.start.box, (int64_t)position.x - actor->position.x,
                                 (int64_t)position.y - actor->position.y);
    search.start.ignores_actors |= goal.ignores_actors;
    ARRAY_RESERVE(&search.places, 64);
    return search;
}

bool path_find(World *world, const Actor *actor, PathGoal goal, Path *path) {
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
    ARRAY_FREE(&search.places);
    ARRAY_FREE(&search.leads);
    free(search.buckets);
    return is_found;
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
