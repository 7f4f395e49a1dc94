#include "engine/world/index.h"

#include "engine/containers/memory.h"
#include "engine/world/world.h"

enum {
    NO_SLOT = -1,
    NO_SHELF = -1,
    WRAP_COPY_COUNT = 9, // The map, and the laps round it.
    SMALLEST_SQUARE_PX = 32,
    SMALLEST_SQUARE_SHIFT = 13, // In subpixels.
};

static int32_t shelf_of(const World *world, const Actor *actor, Box extent) {
    int32_t role = 3;
    if (actor->solid || world_id_of(world, actor) == world->player) {
        role = 0;
    } else if (actor->traits->feels_hits) {
        role = 1;
    } else if (actor->traits->feels_touch) {
        role = 2;
    }
    int32_t size = 0;
    int64_t side_px = to_pixels(int_max(box_length(extent, AXIS_X), box_length(extent, AXIS_Y)));
    while (SMALLEST_SQUARE_PX << size < side_px) {
        size++;
    }
    return role * INDEX_SIZE_COUNT + size;
}

static int square_shift(int32_t shelf) {
    return SMALLEST_SQUARE_SHIFT + shelf % INDEX_SIZE_COUNT;
}

// Squares count from far beyond the limit on positions, so that a shift rounds down.
static int32_t square_of(int64_t coordinate, int shift) {
    const int64_t far = INT64_C(1) << 32;
    return (int32_t)((int_clamp(coordinate, -far, far) + far) >> shift);
}

// Neighbouring squares get neighbouring buckets, which saves cache misses.
static int32_t *bucket_of(const Index *index, int32_t shelf, Point square) {
    uint64_t row = (uint64_t)square.y * INDEX_SHELF_COUNT + (uint64_t)shelf;
    uint32_t hash = (uint32_t)(row * UINT64_C(0x9e3779b97f4a7c15) >> 32) + (uint32_t)square.x;
    return &index->buckets[hash & ((uint32_t)index->bucket_count - 1)];
}

static void link_entry(Index *index, int32_t slot) {
    IndexEntry *entry = &index->entries[slot];
    int32_t *bucket = bucket_of(index, entry->shelf, entry->square);
    entry->previous = NO_SLOT;
    entry->next = *bucket;
    if (entry->next != NO_SLOT) {
        index->entries[entry->next].previous = slot;
    }
    *bucket = slot;
}

static void grow_buckets(Index *index) {
    index->bucket_count = index->bucket_count == 0 ? 64 : index->bucket_count * 2;
    index->buckets = memory_resize(index->buckets, (size_t)index->bucket_count, sizeof(int32_t));
    for (int32_t i = 0; i < index->bucket_count; i++) {
        index->buckets[i] = NO_SLOT;
    }
    for (int32_t slot = 0; slot < index->entry_count; slot++) {
        if (index->entries[slot].shelf != NO_SHELF) {
            link_entry(index, slot);
        }
    }
}

static void grow_entries(Index *index, int32_t count) {
    index->entries = memory_resize(index->entries, (size_t)count, sizeof(IndexEntry));
    while (index->entry_count < count) {
        index->entries[index->entry_count++] = (IndexEntry){.shelf = NO_SHELF};
    }
}

static void file(Index *index, int32_t slot, int32_t shelf, Point square) {
    if (index->filed_count >= index->bucket_count / 2) {
        grow_buckets(index);
    }
    index->entries[slot] = (IndexEntry){.square = square, .shelf = shelf};
    link_entry(index, slot);
    index->filed_count++;
    index->largest_square_px =
        (int32_t)int_max(index->largest_square_px, SMALLEST_SQUARE_PX << shelf % INDEX_SIZE_COUNT);
    index->shelf_counts[shelf]++;
    index->used_shelves |= UINT64_C(1) << shelf;
}

static void unfile(Index *index, int32_t slot) {
    IndexEntry *entry = &index->entries[slot];
    if (entry->shelf == NO_SHELF) {
        return;
    }
    if (entry->previous == NO_SLOT) {
        *bucket_of(index, entry->shelf, entry->square) = entry->next;
    } else {
        index->entries[entry->previous].next = entry->next;
    }
    if (entry->next != NO_SLOT) {
        index->entries[entry->next].previous = entry->previous;
    }
    index->filed_count--;
    if (--index->shelf_counts[entry->shelf] == 0) {
        index->used_shelves &= ~(UINT64_C(1) << entry->shelf);
    }
    entry->shelf = NO_SHELF;
}

static void note_scale(Index *index, const Actor *actor) {
    if (index->filed_count == 0) {
        index->largest_square_px = 0;
        index->largest_scale = 0;
        index->largest_scaled_box_px = 0;
    }
    int32_t scale = look_largest_scale(&actor->look);
    if (scale > LOOK_SCALE_ONE) {
        int64_t side_px = int_max(actor->width_px, actor->height_px);
        index->largest_scale = (int32_t)int_max(index->largest_scale, scale);
        index->largest_scaled_box_px = (int32_t)int_max(index->largest_scaled_box_px, side_px);
    }
}

void index_update(World *world, const Actor *actor) {
    Index *index = &world->index;
    int32_t slot = (int32_t)(actor - world->actors.items);
    if (slot >= index->entry_count) {
        grow_entries(index, world->actors.capacity);
    }
    int32_t old_shelf = index->entries[slot].shelf;
    bool was_solid = old_shelf != NO_SHELF && old_shelf < INDEX_SIZE_COUNT;
    world->walls_version += !actor->is_awake && (actor->solid || was_solid);
    if (!actor->on_map) {
        unfile(index, slot);
        return;
    }
    note_scale(index, actor);
    Box box = actor_extent(actor);
    int32_t shelf = shelf_of(world, actor, box);
    int shift = square_shift(shelf);
    Point square = {square_of(box.left, shift), square_of(box.top, shift)};
    const IndexEntry *entry = &index->entries[slot];
    if (entry->shelf != shelf || !point_equals(entry->square, square)) {
        unfile(index, slot);
        file(index, slot, shelf, square);
    }
}

void index_free(Index *index) {
    free(index->entries);
    free(index->buckets);
    *index = (Index){0};
}

Nearby nearby_start(const World *world, Box box, unsigned roles) {
    const uint64_t one_role = (UINT64_C(1) << INDEX_SIZE_COUNT) - 1;
    uint64_t shelves = 0;
    for (int role = 0; role < INDEX_ROLE_COUNT; role++) {
        shelves |= (roles >> role & 1) * (one_role << role * INDEX_SIZE_COUNT);
    }
    bool is_empty = box.left >= box.right || box.top >= box.bottom;
    shelves &= is_empty ? 0 : world->index.used_shelves;
    const Map *map = world->terrain.map;
    return (Nearby){
        .world = world,
        .box = box,
        .all_shelves = shelves,
        .copies_left = map_wraps(map) && shelves != 0 ? WRAP_COPY_COUNT : 0,
        .shelves = map_wraps(map) ? 0 : shelves,
        .slot = NO_SLOT,
    };
}

Nearby nearby_start_by_extent(const World *world, Box box, unsigned roles) {
    Nearby nearby = nearby_start(world, box, roles);
    nearby.by_extent = true;
    return nearby;
}

// On a map that wraps, moves the box to its next copy in which an actor could be.
static bool begin_copy(Nearby *nearby) {
    const Map *map = nearby->world->terrain.map;
    while (nearby->copies_left > 0) {
        Point way = {(nearby->copies_left - 1) % 3 - 1, (nearby->copies_left - 1) / 3 - 1};
        nearby->copies_left--;
        Point lap = wrap_lap(map);
        Box box = box_moved(wrap_box_near(map, nearby->box, map_box(map)), (int64_t)way.x * lap.x,
                            (int64_t)way.y * lap.y);
        int64_t reach = 2 * to_subpixels(nearby->world->index.largest_square_px);
        Box near = box_grown(map_box(map), reach, reach);
        if ((way.x == 0 || (lap.x > 0 && box.left < near.right && box.right > near.left)) &&
            (way.y == 0 || (lap.y > 0 && box.top < near.bottom && box.bottom > near.top))) {
            nearby->box = box;
            nearby->shelves = nearby->all_shelves;
            nearby->shelf = 0;
            return true;
        }
    }
    return false;
}

static bool begin_shelf(Nearby *nearby) {
    if (nearby->shelves == 0 && !begin_copy(nearby)) {
        return false;
    }
    while ((nearby->shelves >> nearby->shelf & 1) == 0) {
        nearby->shelf++;
    }
    nearby->shelves &= nearby->shelves - 1;
    int shift = square_shift(nearby->shelf);
    Box box = nearby->box;
    Box squares = {square_of(box.left, shift) - 1, square_of(box.top, shift) - 1,
                   square_of(box.right - 1, shift) + 1, square_of(box.bottom - 1, shift) + 1};
    int64_t square_count = (squares.right - squares.left) * (squares.bottom - squares.top);
    nearby->squares = squares;
    nearby->square = (Point){(int32_t)squares.right - 1, (int32_t)squares.bottom - 1};
    nearby->scans_slots = square_count > nearby->world->actors.count;
    return true;
}

// Moves to the first slot of the next square, or to the next shelf. Returns false after the last.
// It goes backward, so that a small box has its own square searched first.
static bool next_square(Nearby *nearby) {
    if (--nearby->square.x < nearby->squares.left) {
        nearby->square.x = (int32_t)nearby->squares.right - 1;
        nearby->square.y--;
    }
    if ((nearby->scans_slots || nearby->square.y < nearby->squares.top) && !begin_shelf(nearby)) {
        return false;
    }
    const Index *index = &nearby->world->index;
    nearby->slot = nearby->scans_slots
                       ? (int32_t)int_min(index->entry_count, nearby->world->actors.count) - 1
                       : *bucket_of(index, nearby->shelf, nearby->square);
    return true;
}

// An actor may be in several copies of the box, and is found only in the nearest.
static bool is_found(const Nearby *nearby, const Actor *actor) {
    Box box = nearby->by_extent ? actor_extent(actor) : actor_box(actor);
    return box_overlaps(box, nearby->box) &&
           box_equals(box, wrap_box_near(nearby->world->terrain.map, box, nearby->box));
}

Actor *nearby_next(Nearby *nearby) {
    const World *world = nearby->world;
    while (nearby->slot != NO_SLOT || next_square(nearby)) {
        int32_t slot = nearby->slot;
        nearby->work++;
        if (slot == NO_SLOT) {
            continue;
        }
        const IndexEntry *entry = &world->index.entries[slot];
        nearby->slot = nearby->scans_slots ? slot - 1 : entry->next;
        Actor *actor = &world->actors.items[slot];
        if (entry->shelf == nearby->shelf &&
            (nearby->scans_slots || point_equals(entry->square, nearby->square)) &&
            is_found(nearby, actor)) {
            return actor;
        }
    }
    return NULL;
}
